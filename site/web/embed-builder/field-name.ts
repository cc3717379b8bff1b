/** Latin letters that have no accent to take off. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
};

const checksum = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 4, 7).toString(36);

/**
 * The name under which a label's answers are stored: "Team size" gives `team_size`. A name cannot hold other
 * scripts, so there a checksum tells two labels apart, wherever they stand in the form.
 */
export function nameFrom(label = '') {
  const plain = label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/./g, (letter) => SPELLINGS[letter] ?? letter);
  const suffix = /(?![a-z])\p{L}/u.test(plain) ? `_${checksum(label.trim())}` : '';
  const words = plain
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^[^a-z]+/, '')
    .slice(0, 36 - suffix.length)
    .replace(/_$/, '');
  return (words || 'field') + suffix;
}
