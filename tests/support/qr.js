import { expect } from "@playwright/test";
import jsQR from "jsqr";

/**
 * What the QR code on the page says, and how many pixels each of its squares has on the screen.
 * It is read with whole pixels to a square: jsQR loses about one dense pattern in eight when their
 * edges are blurred, and the pattern changes with the test server's port.
 */
export async function scan(page) {
  const code = page.getByRole("img", { name: "QR code" });
  const squares = await code.locator("svg").evaluate((svg) => svg.viewBox.baseVal.width);
  const picture = await code.screenshot({ animations: "disabled" });
  const size = squares * 4;
  const pixels = await page.evaluate(
    async ([png, squares, size]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const [small, large] = [squares, size].map((side) =>
        Object.assign(new OffscreenCanvas(side, side).getContext("2d"), { imageSmoothingEnabled: false }),
      );
      small.drawImage(image, 0, 0, squares, squares);
      large.drawImage(small.canvas, 0, 0, size, size);
      return large.getImageData(0, 0, size, size).data.join();
    },
    [picture.toString("base64"), squares, size],
  );
  const found = jsQR(Uint8ClampedArray.from(pixels.split(",")), size, size);
  expect(found, "the code can be read").not.toBeNull();
  return { text: found.data, square: (await code.boundingBox()).width / squares };
}
