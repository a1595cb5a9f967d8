// A worker that turns any picture into a JPEG of a fit size. Only pixels come out, so no location does.
import { imageMeta } from "image-meta";
import { hashOf } from "../live/pieces.js";

const [MOST_BYTES, MOST_PIXELS] = [60e6, 110e6];
const KINDS = ["jpg", "png", "gif", "webp", "avif", "bmp", "heic"];

/** @param {Blob} file */
async function check(file) {
  if (file.size > MOST_BYTES) throw new Error("It is too big: the limit is 60 MB.");
  /** @type {ReturnType<typeof imageMeta>} */
  let meta;
  try {
    meta = imageMeta(new Uint8Array(await file.arrayBuffer()));
  } catch {
    throw new Error("It is not a picture, or it is damaged.");
  }
  if (!KINDS.includes(meta.type ?? ""))
    throw new Error(`${meta.type?.toUpperCase()} files are not read. Save it as a JPEG or PNG.`);
  if (meta.width * meta.height > MOST_PIXELS) throw new Error("It is too big: the limit is 110 megapixels.");
  return meta.type;
}

/** @param {{ file: Blob, side: number, bytes?: number }} asked */
async function scaled({ file, side, bytes = Infinity }) {
  const kind = await check(file);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(kind === "heic" ? "This browser cannot read HEIC. Save it as a JPEG." : "It is damaged.");
  });
  for (let scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.8) {
    const [width, height] = [bitmap.width, bitmap.height].map((one) => Math.max(1, Math.round(one * scale)));
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: "#fffbf2", imageSmoothingQuality: "medium" }).fillRect(
      0,
      0,
      width,
      height,
    );
    pen.drawImage(bitmap, 0, 0, width, height);
    const jpeg = await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.82 })).arrayBuffer();
    if (jpeg.byteLength <= bytes) return { jpeg, width, height, file: hashOf(new Uint8Array(jpeg)) };
  }
}

addEventListener("message", async ({ data }) => {
  postMessage(await scaled(data).catch((error) => ({ fault: error.message })));
});
