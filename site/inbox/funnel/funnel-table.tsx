import { useState } from 'react';
import { OTHER, type Grouping } from '../../../widgets/shared/funnel';
import type { ReportRow } from '../../server/features/funnel/funnel-schemas';
import { usePartnerNames } from '../partners/partner-list';
import { shortAddress } from '../wording';
import { sized, STEP_NAMES, STEPS } from './funnel-picture';
import { leadRate } from './rates';

export const GROUPING_NAMES = { form: 'Form', page: 'Page', campaign: 'Campaign', partner: 'Partner' };
const NONE = { form: '', page: 'No page', campaign: 'No campaign', partner: 'Our own' };
const FIRST_ROWS = 12;

export function FunnelTable({ rows, by }: { rows: ReportRow[]; by: Grouping }) {
  const [showsAll, setShowsAll] = useState(false);
  const partnerName = usePartnerNames();
  const most = Math.max(...rows.flatMap((row) => STEPS.map((step) => row[step])));
  function nameOf(key: string | null) {
    if (key === null) return NONE[by];
    if (key === OTHER) return 'All others';
    return by === 'page' ? shortAddress(key) : (by === 'partner' && partnerName(key)) || key;
  }

  return (
    <>
      <table className="funnel-table">
        <thead>
          <tr>
            <th scope="col">{GROUPING_NAMES[by]}</th>
            {[...Object.values(STEP_NAMES), 'Rate'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row) => {
            const { rate, why } = leadRate(row);
            return (
              <tr key={row.key}>
                <th scope="row">
                  <bdi>{nameOf(row.key)}</bdi>
                  <span className="funnel-bar">
                    {STEPS.map((step) => (
                      <i key={step} data-step={step} style={sized(row[step], most)} />
                    ))}
                  </span>
                </th>
                {STEPS.map((step) => (
                  <td key={step}>{row[step].toLocaleString('en')}</td>
                ))}
                <td>{rate ? <strong>{rate}</strong> : <small>{why}</small>}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > FIRST_ROWS && !showsAll && (
        <div className="actions">
          <button type="button" className="button outline small" onClick={() => setShowsAll(true)}>
            {`Show all ${rows.length.toLocaleString('en')}`}
          </button>
        </div>
      )}
    </>
  );
}
