import type { ColumnType } from 'kysely';
import type { Kind } from '../../../widgets/leads/fields';

/** The tables as the newest migration leaves them. */
export interface Tables {
  leads: {
    id: string;
    /** Orders the leads: microseconds since 1970. Some drivers return so large a number as text. */
    arrival: ColumnType<number | string, number, never>;
    received_at: string;
    kind: Kind;
    form_type: string;
    partner: string | null;
    /** JSON, like `context`, so that a new field needs no migration. */
    fields: string;
    context: string;
    /** Tells a retry from another lead under the same id. */
    fingerprint: string;
    search_text: string;
  };
  resumes: { lead_id: string; content: Uint8Array };
  /** One row, which the health check rewrites. */
  heartbeat: { id: number; checked_at: string };
}
