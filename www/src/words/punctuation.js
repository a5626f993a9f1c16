// The crate words its messages for a terminal. These make them fit the page, in either language.

/** @param {string} message */
export const quoted = (message) => message.replace(/`(.*?)`/g, "“$1”");

/** With a capital, unless it follows a position, and with a full stop. @param {string} message */
export const asSentence = (message, followsPosition = false) =>
  quoted((followsPosition ? message : message[0].toUpperCase() + message.slice(1)).replace(/[^:)]$/, "$&."));
