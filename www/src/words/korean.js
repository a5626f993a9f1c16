// Korean grammar that messages need.

/** The digits whose names end in a consonant: 영, 일, 삼, 육, 칠, 팔. So do 십, 백, 천 and 만. */
const CLOSED = "013678";

/**
 * A number with the particle that follows it as it is read aloud.
 * @param {number | string} number
 * @param {"은/는" | "이/가" | "과/와"} particles
 */
export function withParticle(number, particles) {
  const [afterConsonant, afterVowel] = particles.split("/");
  return `${number}${CLOSED.includes(String(number).replace(/\D/g, "").slice(-1)) ? afterConsonant : afterVowel}`;
}

/** @param {number} sign */
export const direction = (sign) => (sign > 0 ? "시계 방향" : "반시계 방향");
