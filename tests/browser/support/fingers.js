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

/** Two presses on the middle of a control, as quick as the page can take them. */
export async function pressTwice(page, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const at = [x + width / 2, y + height / 2];
  if (await page.evaluate(() => navigator.maxTouchPoints)) {
    await Promise.all([page.touchscreen.tap(...at), page.touchscreen.tap(...at)]);
  } else {
    await page.mouse.dblclick(...at);
  }
}
