/** Real touch input beyond a tap: presses, drags and second fingers. */
export async function fingers(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const send = async (type, points) => {
    const places = await Promise.all(points.map((point) => game.locate(point)));
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Moves reach the page once a frame.
    await game.frames();
  };
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}
