import { logo, logoUrl } from 'virtual:brand';
import { brand } from '../../brand';

/** Wide logos are set lower, so that all take up about the same room. */
const height = logo.ratio < 1.25 || logo.isWordmark ? Math.min(30, Math.round(180 / logo.ratio)) : 24;

export function Logo() {
  return (
    <span className="logo">
      <img
        src={logoUrl}
        alt={logo.isWordmark ? brand.product : ''}
        width={Math.round(height * logo.ratio)}
        height={height}
        className={logo.needsDarkPlate ? 'on-dark-plate' : undefined}
      />
      {!logo.isWordmark && <span>{brand.product}</span>}
    </span>
  );
}
