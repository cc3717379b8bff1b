import { useState } from 'react';
import type { Tally } from '../../server/features/leads/lead-schemas';
import { Icon } from '../../web/components/icon';
import { usePartnerNames, usePartners } from '../partners/partner-list';
import { useSession } from '../session';
import { KIND_NAMES } from '../wording';
import { midnight, NO_FILTERS, setFilters, type Filters } from './filters';
import { useAssignees, useChoices } from './lead-queries';
import { dayField, periodName, PERIODS } from './period';

type Option = [value: string, label: string];

interface Field {
  label: string;
  /** The first option, which stands for no filter. */
  any: string;
  options: Option[];
  value?: string;
  onChange: (value: string) => void;
}

const BETWEEN = 'between';
const OUR_OWN: Option = ['-', 'Our own'];
const UNASSIGNED: Option = ['-', 'Unassigned'];
const byName = (tallies: Tally[] = []) =>
  tallies.map(({ name }): Option => [name, name]).sort(([a], [b]) => a.localeCompare(b));

function Select({ label, any, options, value = '', onChange }: Field) {
  const isListed = !value || options.some(([listed]) => listed === value);
  return (
    <select
      aria-label={label}
      data-set={Boolean(value)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{any}</option>
      {!isListed && <option>{value}</option>}
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The field shows the period's last day, but `to` is the midnight after it. */
function DayField({ label, name, filters }: { label: string; name: 'from' | 'to'; filters: Filters }) {
  const isEnd = Number(name === 'to');
  const instant = filters[name];
  // A year that is half typed, such as 0020, is no filter yet.
  const [unfinished, setUnfinished] = useState<string>();
  return (
    <label className="day-field">
      <span>{label}</span>
      <input
        type="date"
        min="1971-01-01"
        max="2999-12-31"
        value={unfinished ?? (instant ? dayField(Date.parse(instant) - isEnd) : '')}
        onBlur={() => setUnfinished(undefined)}
        onChange={({ target: { value, validity } }) => {
          setUnfinished(validity.valid ? undefined : value);
          if (validity.valid) setFilters({ [name]: value && midnight(`${value}T00:00`, isEnd) });
        }}
      />
    </label>
  );
}

/** The filters as fields. While they are folded away, those in use show as chips. */
export function FilterFields({ filters, isOpen }: { filters: Filters; isOpen: boolean }) {
  const choices = useChoices(isOpen);
  const partners = usePartners();
  const partnerName = usePartnerNames();
  const { partner, key } = useSession();
  const seesEveryone = !partner;
  const colleagues = useAssignees().map(({ id, name }): Option =>
    id === key?.id ? ['me', 'Mine'] : [id, name],
  );
  const hasDates = Boolean(filters.from ?? filters.to);
  const bind = (name: keyof Filters) => ({
    value: filters[name],
    onChange: (value: string) => setFilters({ [name]: value }),
  });
  const partnerIds =
    partners.length > 0 ? partners.map(({ id }) => id) : choices?.partners.map(({ name }) => name);
  const owners = (partnerIds ?? []).map((id): Option => [id, partnerName(id) ?? id]);
  const fields: Field[] = [
    {
      label: 'Period',
      any: 'Any time',
      options: [
        ...[...new Set([...PERIODS, filters.days ?? '1'])].map((days): Option => [
          days,
          periodName({ days }),
        ]),
        [BETWEEN, hasDates && !isOpen ? periodName(filters) : 'Choose dates'],
      ],
      value: hasDates ? BETWEEN : filters.days,
      onChange: (value) =>
        setFilters(
          value === BETWEEN
            ? {
                days: '',
                from: midnight(Date.now(), 1 - Number(filters.days ?? 30)),
                to: midnight(Date.now(), 1),
              }
            : { days: value, from: '', to: '' },
        ),
    },
    { label: 'Kind', any: 'All kinds', options: Object.entries(KIND_NAMES), ...bind('kind') },
    { label: 'Form', any: 'All forms', options: byName(choices?.forms), ...bind('formType') },
    { label: 'Campaign', any: 'All campaigns', options: byName(choices?.campaigns), ...bind('campaign') },
    ...((seesEveryone && owners.length > 0) || filters.partner
      ? [{ label: 'Partner', any: "Everyone's", options: [OUR_OWN, ...owners], ...bind('partner') }]
      : []),
    ...(colleagues.length > 0 || filters.assignee
      ? [
          {
            label: 'Assignee',
            any: 'Any assignee',
            options: [UNASSIGNED, ...colleagues],
            ...bind('assignee'),
          },
        ]
      : []),
  ];
  const inUse = fields.filter(({ value }) => value);

  if (!isOpen) {
    return (
      <div className="chips">
        {inUse.map(({ label, options, value, onChange }) => (
          <button key={label} type="button" onClick={() => onChange('')}>
            <span className="visually-hidden">Remove the filter </span>
            <bdi>{options.find(([option]) => option === value)?.[1] ?? value}</bdi>
            <Icon name="cross" size={14} />
          </button>
        ))}
      </div>
    );
  }
  return (
    <div className="filter-fields">
      {fields.map((field) => (
        <Select key={field.label} {...field} />
      ))}
      {hasDates && (
        <div className="day-fields">
          <DayField label="First day" name="from" filters={filters} />
          <DayField label="Last day" name="to" filters={filters} />
        </div>
      )}
      {inUse.length > 0 && (
        <button
          type="button"
          className="text-button"
          onClick={() =>
            setFilters({ ...NO_FILTERS, status: filters.status, q: filters.q, held: filters.held })
          }
        >
          Clear filters
        </button>
      )}
    </div>
  );
}
