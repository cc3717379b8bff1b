import { brand } from '../../brand';

export function IsoBadge() {
  if (!brand.isoBadge) return null;
  return (
    <span className="iso-badge">
      <strong>ISO 27001</strong> certified
    </span>
  );
}
