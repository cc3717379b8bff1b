/** Design tools copy a colour's code without its `#`. */
export const withHash = (colour: string) => colour.replace(/^(?=([\da-f]{3}){1,2}$)/i, '#');

/** Any CSS colour as the six hexadecimal digits that `<input type="color">` takes. Undefined if it is no colour. */
export function swatchOf(typed: string): string | undefined {
  const colour = withHash(typed.trim());
  if (/^#[\da-f]{6}$/i.test(colour)) return colour.toLowerCase();
  // While a page is prerendered there is no canvas, and nothing has been typed.
  if (!colour || !CSS.supports('color', colour)) return undefined;
  const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pixel) return undefined;
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const channels = pixel.getImageData(0, 0, 1, 1).data.slice(0, 3);
  return `#${[...channels].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
