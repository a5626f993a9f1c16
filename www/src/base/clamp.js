/** A number, kept within bounds. If those cross, `most` wins. @param {number} number @param {number} least @param {number} most */
export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);
