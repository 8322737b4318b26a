// Points as the page writes them (`h8`), and where they lie on the canvas.

/**
 * Splits `h8i9` into its points.
 * @param {string} moves
 * @returns {string[]}
 */
export function split(moves) {
  return moves.match(/[a-t]\d+/g) ?? [];
}

/**
 * A point's column from the left and row from the bottom, both from 0.
 * @param {string} point
 */
export function coordinates(point) {
  return { x: point.charCodeAt(0) - "a".charCodeAt(0), y: Number(point.slice(1)) - 1 };
}

/**
 * Where a point lies, as fractions of the canvas's side from its top left corner.
 * @param {string} point
 */
export function fractions(point, size = 15) {
  const { x, y } = coordinates(point);
  return { across: (x + 1) / (size + 1), down: 1 - (y + 1) / (size + 1) };
}

/** Every point, row by row from a1. */
export function allPoints(size = 15) {
  const lines = [...Array(size).keys()];
  return lines.flatMap((y) => lines.map((x) => `${"abcdefghijklmnopqrst"[x]}${y + 1}`));
}

/** The moves of a game that fills the board with no five: a chessboard of two-stone bricks. */
export function drawnGame(size = 15) {
  /** @param {string} point */
  const isBlack = (point) => {
    const { x, y } = coordinates(point);
    return (Math.floor(x / 2) + y) % 2 === 0;
  };
  const black = allPoints(size).filter(isBlack);
  const white = allPoints(size).filter((point) => !isBlack(point));
  return black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]);
}

/**
 * Forty moves with no row among them.
 * @param {number} index Says where they begin.
 */
export function scatteredGame(index) {
  const points = allPoints();
  return Array.from({ length: 40 }, (_, move) => points[(index + 47 * move) % points.length]);
}

/**
 * A free point with a free one between it and its like, so a player who takes these must lose.
 * @param {string[]} taken
 */
export function harmlessPoint(taken) {
  const point = allPoints().find((point) => {
    const { x, y } = coordinates(point);
    return x % 2 === 0 && y % 2 === 0 && !taken.includes(point);
  });
  if (!point) throw new Error("The computer did not beat a player who never defends.");
  return point;
}
