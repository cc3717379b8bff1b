SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.access_keys (
    id text NOT NULL,
    owner text,
    name text NOT NULL,
    token_hash text NOT NULL,
    owner_token_hash text NOT NULL,
    created_at text NOT NULL
);
CREATE TABLE public.activity (
    "position" bigint NOT NULL,
    partner text,
    key_name text,
    action text NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.deliveries (
    lead_id text NOT NULL,
    destination_id text NOT NULL,
    arrival bigint NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    due_at bigint DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    maybe_sent integer DEFAULT 0 NOT NULL,
    attempted_at text,
    delivered_at text,
    error text,
    notified text
);
CREATE TABLE public.destinations (
    id text NOT NULL,
    owner text,
    type text NOT NULL,
    name text NOT NULL,
    kinds text,
    form_type text,
    config text NOT NULL,
    connection integer DEFAULT 0 NOT NULL,
    created_at text NOT NULL,
    paused_by text,
    failures integer DEFAULT 0 NOT NULL,
    failing_since text,
    last_success_at text,
    last_error text,
    due_at bigint DEFAULT 0 NOT NULL,
    throttled_until bigint DEFAULT 0 NOT NULL,
    upkeep_at bigint DEFAULT 0 NOT NULL,
    alerted text DEFAULT '[]'::text NOT NULL,
    alert_at bigint DEFAULT 0 NOT NULL,
    lease text,
    lease_until bigint DEFAULT 0 NOT NULL,
    earlier_from bigint,
    all_partners integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    checked_at text NOT NULL,
    ballast bytea
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.leads (
    id text NOT NULL,
    arrival bigint NOT NULL,
    received_at text NOT NULL,
    kind text NOT NULL,
    form_type text NOT NULL,
    partner text,
    fingerprint text NOT NULL,
    search_text text NOT NULL,
    fields text NOT NULL,
    context text NOT NULL,
    held integer DEFAULT 0 NOT NULL,
    address text DEFAULT ''::text NOT NULL,
    answers text,
    corrects text,
    status text DEFAULT 'new'::text NOT NULL,
    note text,
    campaign text,
    sources text DEFAULT '[]'::text NOT NULL,
    imported integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.partners (
    id text NOT NULL,
    name text NOT NULL,
    origins text NOT NULL,
    token_hash text NOT NULL,
    disabled integer DEFAULT 0 NOT NULL,
    created_at text NOT NULL,
    widgets text
);
CREATE TABLE public.refusals (
    partner text NOT NULL,
    origin text NOT NULL,
    reason text NOT NULL,
    share text NOT NULL,
    count bigint NOT NULL,
    first_at text NOT NULL,
    last_at text NOT NULL
);
CREATE TABLE public.resumes (
    lead_id text NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.retention (
    id integer NOT NULL,
    days integer
);
CREATE TABLE public.sessions (
    proof text NOT NULL,
    partner text,
    expires_at bigint NOT NULL,
    key_id text
);
CREATE TABLE public.visitor_mails (
    lead_id text NOT NULL,
    mailbox text NOT NULL,
    granted_at bigint NOT NULL,
    deferrals integer DEFAULT 0 NOT NULL
);
INSERT INTO public.access_keys VALUES ('f55d88b0-8c9f-417a-baab-56a24abffc81', NULL, 'Sales desk', '5TlhGI9p-Y9XJMYFdrx9IQ8MYVJ0bZxBOjOt2k7G_Ps', 'eh4EVdHxNUebnVlrlbFJvevIvTmMLH0a8qdSa0pL7HE', '2026-12-31T12:32:26.646Z');
INSERT INTO public.access_keys VALUES ('20ddcede-9e24-4a24-b567-75834bc7ede9', 'acme', 'Acme desk', 'DFBMZo-iXhmUe6zEUlaWeAkWXAhDl9CvFesFOYOziUQ', 'aNMjsABSirToSzqpqq1F3pwxM76mbNe43R29kODRirc', '2026-12-31T12:32:26.735Z');
INSERT INTO public.activity VALUES (1798720342817000, NULL, NULL, 'partner.added', 'acme');
INSERT INTO public.activity VALUES (1798720342869000, NULL, NULL, 'partner.added', 'former');
INSERT INTO public.activity VALUES (1798720342912000, NULL, NULL, 'partner.changed', 'former, disabled');
INSERT INTO public.activity VALUES (1798720342972000, NULL, NULL, 'retention.changed', 'Days: 36500');
INSERT INTO public.activity VALUES (1798720343035000, NULL, NULL, 'destination.added', 'CRM');
INSERT INTO public.activity VALUES (1798720343084000, NULL, NULL, 'destination.added', 'Gone');
INSERT INTO public.activity VALUES (1798720343126000, NULL, NULL, 'destination.added', 'Google Sheets');
INSERT INTO public.activity VALUES (1798720343190000, NULL, NULL, 'destination.added', 'Sales');
INSERT INTO public.activity VALUES (1798720343281000, NULL, NULL, 'destination.added', 'Refused');
INSERT INTO public.activity VALUES (1798720343362000, NULL, NULL, 'destination.added', 'Slack');
INSERT INTO public.activity VALUES (1798720343431000, NULL, NULL, 'destination.added', 'Microsoft Teams');
INSERT INTO public.activity VALUES (1798720343474000, NULL, NULL, 'destination.added', 'HubSpot');
INSERT INTO public.activity VALUES (1798720343537000, NULL, NULL, 'destination.added', 'Salesforce');
INSERT INTO public.activity VALUES (1798720344126000, NULL, NULL, 'destination.added', 'Excel');
INSERT INTO public.activity VALUES (1798720345865000, NULL, NULL, 'destination.paused', 'Data sheet to visitors');
INSERT INTO public.activity VALUES (1798720345898000, NULL, NULL, 'destination.paused', 'Google Sheets');
INSERT INTO public.activity VALUES (1798720345920000, NULL, NULL, 'destination.paused', 'Sales');
INSERT INTO public.activity VALUES (1798720345962000, NULL, NULL, 'destination.paused', 'Slack');
INSERT INTO public.activity VALUES (1798720346001000, NULL, NULL, 'destination.paused', 'Microsoft Teams');
INSERT INTO public.activity VALUES (1798720346027000, NULL, NULL, 'destination.paused', 'HubSpot');
INSERT INTO public.activity VALUES (1798720346053000, NULL, NULL, 'destination.paused', 'Salesforce');
INSERT INTO public.activity VALUES (1798720346064000, NULL, NULL, 'destination.paused', 'Excel');
INSERT INTO public.activity VALUES (1798720346463000, 'acme', NULL, 'partner.changed', 'acme, look');
INSERT INTO public.activity VALUES (1798720346657000, NULL, NULL, 'key.created', 'Sales desk');
INSERT INTO public.activity VALUES (1798720346684000, NULL, NULL, 'key.created', 'Former desk');
INSERT INTO public.activity VALUES (1798720346700000, NULL, NULL, 'key.revoked', 'Former desk');
INSERT INTO public.activity VALUES (1798720346745000, 'acme', NULL, 'key.created', 'Acme desk');
INSERT INTO public.activity VALUES (1798720346827000, NULL, NULL, 'leads.imported', 'Added: 2');
INSERT INTO public.activity VALUES (1798720346902000, NULL, 'Sales desk', 'leads.exported', 'CSV, all leads');
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000005', 'b4160d1e-0d1b-4f48-aca6-729ac6252012', 1798720345209000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.401Z', '2026-12-31T12:32:25.492Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000008', 'b4160d1e-0d1b-4f48-aca6-729ac6252012', 1798720345341000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.401Z', '2026-12-31T12:32:25.492Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', '4569af23-fd00-43ce-8ebc-f3dd29031e27', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.021Z', '2026-12-31T12:32:25.524Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000009', 'b4160d1e-0d1b-4f48-aca6-729ac6252012', 1798720345453000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.563Z', '2026-12-31T12:32:25.738Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000001', '603f00b1-5ee5-49c4-97bc-34e14f396f11', 1798720344148000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:24.329Z', '2026-12-31T12:32:24.637Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000001', '101aad9a-b04d-4008-a1e4-05b1d1ed4dc0', 1798720344148000, 'pending', 0, 1, 0, 1, '2026-12-31T12:32:24.408Z', NULL, 'The receiver answered 410: it wants no more leads.', NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', 'ddc36c13-8e04-4456-8d63-5f0ac870ff31', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', 'aa309c3d-80c2-4746-99f5-5a751fb51b37', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', '62eddbbb-be4a-4267-b5ac-9577e976f057', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000001', '873f9c05-cc09-4cd6-bf3e-9574408c7daa', 1798720344148000, 'failed', 0, 1, 1, 1, '2026-12-31T12:32:24.254Z', NULL, 'The mail server refused left@example.com. The other addresses got the notice.', '["sales@example.com"]');
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', '603f00b1-5ee5-49c4-97bc-34e14f396f11', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:24.901Z', '2026-12-31T12:32:25.131Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000001', 'f6b3a65e-4b76-4bb9-a125-b652c0013d12', 1798720344148000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:24.556Z', '2026-12-31T12:32:25.151Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', 'f6b3a65e-4b76-4bb9-a125-b652c0013d12', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:24.556Z', '2026-12-31T12:32:25.151Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', '4569af23-fd00-43ce-8ebc-f3dd29031e27', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', 'ddc36c13-8e04-4456-8d63-5f0ac870ff31', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:24.917Z', '2026-12-31T12:32:25.184Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000003', 'b4160d1e-0d1b-4f48-aca6-729ac6252012', 1798720344693000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.166Z', '2026-12-31T12:32:25.302Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', '62eddbbb-be4a-4267-b5ac-9577e976f057', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.055Z', '2026-12-31T12:32:25.428Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', 'aa309c3d-80c2-4746-99f5-5a751fb51b37', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.089Z', '2026-12-31T12:32:25.445Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000002', '6a500394-67b2-4349-a9a8-4e203669acfe', 1798720344367000, 'delivered', 0, 1, 0, 1, '2026-12-31T12:32:25.107Z', '2026-12-31T12:32:25.474Z', NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', '603f00b1-5ee5-49c4-97bc-34e14f396f11', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', 'f6b3a65e-4b76-4bb9-a125-b652c0013d12', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('00000000-0000-4000-8000-000000000006', '6a500394-67b2-4349-a9a8-4e203669acfe', 1798720346077000, 'pending', 0, 0, 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.destinations VALUES ('ddc36c13-8e04-4456-8d63-5f0ac870ff31', NULL, 'mail', 'Sales', '["contact"]', NULL, 'v1.PfKJYXxscwznKP4b.6WLc_TkXPbvgqaA6CDYhqg.mDGTZni4eeTHJevnl8rZGqbcuTuEj68g8zDP7A', 0, '2026-12-31T12:32:23.156Z', 'operator', 0, NULL, '2026-12-31T12:32:25.184Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('aa309c3d-80c2-4746-99f5-5a751fb51b37', NULL, 'slack', 'Slack', '["contact"]', NULL, 'v1.zEUWU386ilOCOH_9.a_zSJeCvM0U_PH4ViicRgw.SeoVIxehkiPent4r3I9EQExWzoGpQVaiHC4UfZDSUwcGLpTDIa-DCeJGMPjXnEbTc8CeaX8CBrwquOUH65v4ztiqQVlzSFCi59XL-QcEMvSQURjnN0rsxTSr6W-3693cMgEF6hdm', 0, '2026-12-31T12:32:23.330Z', 'operator', 0, NULL, '2026-12-31T12:32:25.445Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 1);
INSERT INTO public.destinations VALUES ('data-sheet', NULL, 'data-sheet', 'Data sheet to visitors', NULL, 'Data Sheet Request - Guide', 'v1.B80cZPnCofqV7HK0.wyZU12XNtSod1HovOcu1Gw.IJA', 0, '2026-12-31T12:32:22.710Z', 'operator', 0, NULL, NULL, NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('101aad9a-b04d-4008-a1e4-05b1d1ed4dc0', NULL, 'webhook', 'Gone', '["lead"]', NULL, 'v1.wrl4qxIouKQ0g8f1.hJ9RVXHGHJL3puXNgTnREQ.1L34oLJuzwnpET6qkJtI88lRFdGj3b9np-RSjMvGbxYB4ehvO0Qmv7cjLNlNUXT9yw56odG9fl1W7XG89gbE-KFIHn3_TePPDGW-2XuhWd9wouQzw4-Yss_ERyFT7QmBmxJs', 0, '2026-12-31T12:32:23.063Z', 'gone', 1, '2026-12-31T12:32:24.878Z', NULL, '{"message":"The receiver answered 410: it wants no more leads.","advice":"Turn the receiver on again and press Resume, or remove this webhook.","at":"2026-12-31T12:32:24.878Z"}', 1798720944587, 0, 7258118400000, '["broken 2026-12-31T12:32:24.878Z","failing 2026-12-31T12:32:24.878Z"]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('62eddbbb-be4a-4267-b5ac-9577e976f057', NULL, 'teams', 'Microsoft Teams', '["contact"]', NULL, 'v1.H4NuDyOwGNCvKRJX.gmp2Sz4SHWuMjhtjJDCIWw.Zdbfx1bttM5daDnVvYhLPbI3_nRCN0KQjCDnLBHqYJDyeHBYgskzLpBjMXBRgkQo8luXrsze69d-O82uHphdSWuL-zJZVrIWtXsb-2pL3JN5tc6f4M8dPdE51iddqZLtbFMLkjGtXXaqaJTCXOO_a1-ZpTAw6izOf383cN0q07-aWrN9jJKdb6ikRvVWPxzSwLetHGLALSWTjp_YmE3oO4gR2V1MYqRw8eVSKCMsIZf5tZvYs8ODWzgsxzIQ_LxNrl8UE5HhWnCj3YCvGtJoG1l3BmRGXSkAvbY6NsDlzOiljtpSfYNyNBcGrJ0rN8iiaM8DHc4vJm0rKJQYGCi7bvFtARivXNrUqjNNEFUdzNYz4HDACTitgmm7H0ZsTs08BGzcrQJ4jvCc8soQAu-K5CUtsKr3zDwSj2le17kHHwo8PHviPXnDOjg2zbZqRcBlCWeBtY6Bcw3WKBW9QgU', 0, '2026-12-31T12:32:23.410Z', 'operator', 0, NULL, '2026-12-31T12:32:25.428Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('4569af23-fd00-43ce-8ebc-f3dd29031e27', NULL, 'hubspot', 'HubSpot', '["contact"]', NULL, 'v1.925f-xAFE7sVe-q2.ejKF8PMppYodWiunuYYOzw.JKPZvMJMAxDPWG8P9Q6KPmsfeNRN3hBVF7ysxkB23Ffcn5t-VILl7KIlLxlvvLl8csvwKJpBoVKqnoY5DbRhkggr5cM0V-RGFqqq1SbwaNS9tqkOiDV6388a_De2GtIo5b1ltvrDjSvqpR11dYYU8RfZgfQQmD1D6V5ZP7teSCps', 0, '2026-12-31T12:32:23.458Z', 'operator', 0, NULL, '2026-12-31T12:32:25.524Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('b4160d1e-0d1b-4f48-aca6-729ac6252012', 'acme', 'webhook', 'CRM', NULL, NULL, 'v1.OvblPw5IRVWOEOVP.5eytYT5buF81cQ7pVUkxxQ.5NDozTkI1UACEGzabQeV7hMGyv52QdcSdqZdknmV89iwBdSxQ9ZYdU8TNV6UdcXDDUl_PWZf4ASwl2y2mOnEpddoSQk0SJAs4oxIpyauzMOK6X2OI2lGn3EQJLjsKG8uMT_v', 0, '2026-12-31T12:32:23.014Z', NULL, 0, NULL, '2026-12-31T12:32:25.738Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('873f9c05-cc09-4cd6-bf3e-9574408c7daa', NULL, 'mail', 'Refused', '["lead"]', NULL, 'v1.M2hAQgoDi1eCXICq.JGwv2usEg4oGtvmGjlO7wQ.g1sx7tmtcDyASNz9-bcBanDX-KQAeJGmW9_Lj9TR_bX6c6r_g8y61Qih0RRa9uk', 0, '2026-12-31T12:32:23.231Z', NULL, 0, NULL, NULL, '{"message":"The mail server refused left@example.com. The other addresses got the notice.","advice":"Fix that mailbox and press Retry, or press Edit and leave it out.","at":"2026-12-31T12:32:25.128Z"}', 0, 0, 7258118400000, '["refused 00000000-0000-4000-8000-000000000001"]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('603f00b1-5ee5-49c4-97bc-34e14f396f11', NULL, 'google-sheets', 'Google Sheets', '["lead","contact"]', NULL, 'v1.EcSqJUcOqcGMMXqk.kEbo6Sdq01T-6kQ2N33ZpQ.us-WpdxTUKhR_K-jfRVV8JyZX63UyR5WqwREJonMnMGciq3nuLts5wWEczZ8BQeaqHxRMUelD0ADbMrl4eFmTA', 0, '2026-12-31T12:32:23.110Z', 'operator', 0, NULL, '2026-12-31T12:32:25.131Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('f6b3a65e-4b76-4bb9-a125-b652c0013d12', NULL, 'excel', 'Excel', NULL, NULL, 'v1.ZWQuLrQcPbIxHM_f.EAVicWAD0Xg3jG6UAFdXqA.aCzQhanr4wYUJCYt1QbE-2hx61kOn9JX52t6lkE-d8kAz3fzexHCOiuuZ21JRAwkXu41cwNcioT-Wljs5GWMezmyjkglwfNXjJeaLvand9jkbsN1Gr06zc0cq_X4xYFbLIoJJ-gaBYWh5rx8oOuvBITkcm5inqWoz75bQ1t5i-m8CCXC1ErH6oxfGzYVIF_aAHnaPQorzlM87YJZ-vIj_IObSkQanPKtkKdRLFSoG4UTdIvniDy8t7leuEjCGb1QsTYAxKwKVvW1_AWSX1tcYZ1JS--up7IvkM4s1qiAdqoMtdf-K1VtNw7_JQDPTlW2JR6GHMVHBysRGjYoi6Xrafm6eNIeHPT5eVrzsRM7FoQbSfpp-XQNSqiNsqpTlbOMm7BacW4GegtUYHXWU7ux4sWZXq6oPdH4KOxyi8j7kth6i5m0QWQ9Q5sbulVwfwgzGTEpIvLjMT6ztMb1mqlEnDPzUOLFjWA5Pl2JkJc8t3ITvEbSgJqLiMh97_UixlUWXIO2D1Mi2RYTExNGWuPzEY5R2eaJZFzuwchpYaNsPrl9_hwrrEUL6r-3Ev-cqNudpxQVdQY6RgVqh7oy7WiaZH1ljx7A-cCn8H9wrRyDFhNMDJE9DdXZmnct6xnt4JqGCChTfCAKctu7gpOVeba8KpNrDF-1MMxJNDqHO7BcuV-mMdFOAM0snyOied_8XnXGamLBbawrwniRVjTLRFuouUjJolUqsAaFp6DQwtmRWWNIEvU0SwEAb0_0MOyiTAES3sX4TDVwViiH2FTIbo3E_7fyj4DsgiAedsIE1TMAay0g5QigrapBUMM8zaJVgkuXdPb_vUOH7frXdnjuEm9c1PiErhG0Mg6fbzJTkKv5TICjSGGveZ1e2Bh_r4UY9tJrqWrFMbxVooZ6iNgCxzXfyiUL5EvTC31XVrPZo6OuVeGrNw6Z9gJUckrxzMTnakJpDvACoHmeea7K34Q9KdOt76wRPMtl-JuIZ0pNMOldhHXHa0rjRTbzO81usxY-KDwdttF8VPFb30opE3_h4acIy0xo7X826YaAJT_Vn8ebwuWBhvZm2HVqj74Vy25cez6J6Njafm03VwgKZVWnMKpiFlZSVbPC0vAX-XsPbAUxyHSt_bLxYhhaVB7AVPgWp16V9oJmOzzEf0f9PBrdXjw8V6ODz6kp_Hc4ig1j9AEkn0GbqTWwev5rYDX80iJ124WvjCm7OH8J3C28zrJzzo9foGBeX4I6gJWS6aWupD8tSSkYlSK0jxCPt9ohuTB536lfpk5eveAdq6MrKvDYkPAGfbo647PVPgHC_W8fTbHJVxkdMHtb_ws-iLoeO05--PSxw2CTBBqvBI75MvtFrrrzwZz75odzxEPw-ZHfm2hTWlWB_m00j92chf1QnHi-li5BqMCpg46U8bUAJ5ehw-jd6Bz9RHMq1Hv2MnjVuKSoLzjQuTpcV9_fnIcIZGErgEjEu_0tUM9KRK3HiqWI2_UYqGUPKORQ468G7C9PMXZbZaA9cgwJoqJr5zRHP9toope8wGZPtWDNtL6bxbkuaFx7qWu52nMyvb5mrWzo0pozfMyzFZIfhM21YAY3IuAxJrUk7Vb3QxRM4oj0FCVbdzSvewsVoVMe2B2h5UhL6d0f-n9Gs3x65PawVNIPkwiyWNjI7Ni3t3lX7FHjNKY5jbg9C22LWgjEjD__dLc-aaka1Xpg1X2mCpoMf1TB3woW4-i-BkSsidopWEyYw4t_piJL-JZt136otjDt56sgFf4RSXFY_xxiXdD396Uj8kXop8hUw48tu_DgfnW_USi22owN4WMgOAHE4YvFNDkxBgMJFKby4LXtFqtYh420lGg9Xk_cVZ6KcYkuvbnOI04uXu2TkyR4lyLWIsmYl8WYNdOo6A6mXRJDcTHgtH82BZ4aIL5FhGjgryDE-0hQfIaH3KKv2JQHfbxPTKDAvupYUvTYgtgj8I_H5Jf-nlntiLGeIVGwxTCV3jtAC1s1pVqRUOvGN34XzZr0X4-tGQStBgi4b-aXMpVl78j0VQyGSs7zrmjHrNt8kCPTzWbBX0QpdpRihghID00HIArERkiGjLcg6MKiF0zAsogNstXCT2NytaeKl7_oBj7HANYbkvkk9R50hWbyQv4Bb6pOJ6vc-cRZNyPhnEvqe5fUfCAO5ApYknXfdBmDYbliKXHqDR93s3p68F2fFVms_S3ooyfHWikSsZVg51kAxUfxnC-9rX8k83RhhWUgI7RJQtGO28iZ3VXk8QpwPzlOjL81ArWy4m1VAezbeLKYWAqvJqVPhycvOJCAX-fTY028s9c2dVun0dCxTFayPa4JTsKPWbS9iU7Xy6F-_w8554SAobkZiYpToVXeYgGUAxWE2JRW-jQ4KoD4L3JgNaKCjsAb8_fEn4aQtbI_nj0snkgKJbdc9HzchRSX_GbWuJuYsVXbJMXhcxnyuNs-Pm6N0Cae5HxdJiFeNEVfjAbiRBSXCcUY5pfqMtjGnQW-R4PsyrWqGk74RGYD_fq0EhHBugNQF87-HJ9KPGESQnlIxdZS5A3-6SChoVv1qbrKB9WKMpUGROBq-dq41iL2TZmg5L_wjMEhe9lRgCuBKG7iTS8oQMGNIa3QM794E_m3zP3mpCEsIeJfNJy5ZCNcc_YG6z2Ue2jMnQw_NeiBHwYdPgu_24CyA1HwLGEFYAZ5ZUaCRwaAarv3zOeLnhs9bmAjlIZNpQMnZNP8_tWtu7yht5cINglNkhRM6YTgy9ZU3TKunHCeAfTzvCnxSzdhqVwy5NvWP2c4WqDLip49ETBKUAmgLpg5sB5qajYxNC53iRvd_Ms4RrTyPPoXUcYfaq3OLxHsM30s6-hF72MPDN0bC2QRjhrRFCDwZjwruWYwnPEHUJDkq7eESEx1lVR4oGPNvVqCu7O_TjKzPCR9sMca6N267F0NSlQ9JmwLrBINfeK29m1W8fo2V7B_k1Y4n1-OfQdC2J3juJG_p_uaTtOKY3RqydO9Y_xhq_PAtZ_xtaV6Jul4chA-F7Xbu1hE0rOWLkuJVzcEgm7IH6GaHFMee1X0PTV4-bCK-w0IZ_dG1SXTeB7d9bjILn6CDDEA6d3NS86aPgDpAZnEGxb8Jn5nCQlmsUvl5ppRmTVk5p2JSlV5VW5oNo02fn7VyWQ2LC1eI5N5y9EaE6u_Nb3e1mb-4c4wSUZU5QTT1kXdjQiV1uCpBjp91TatVBjd8uLEVTkCgupc_WKxNKZ8F9LoG0ctXhspz8qNephnapYRPw6Vp7Bx2_dCR-nJVvVL90wSrDd8YVZ-7Wd4ymAkc62XSmO3PRozjA6YHdrAzJ96De5qIYi03sEC3eXOUETXaPMiA2RDgpkO-eiuLcnpQh60-mMUbXa9EQM1vKOl4Aaa0J7NgdwyCvx1AAn3nwp7KnrQzMOTe6P-f305hlLuGekPXfXZAPCIOt3Tw5lI4Kw3l8icQakUxTS2MG-4VcHH2_hRdRjBo3m7QvQJEGuv5aCT22_ryCFmln21Rit-iSyxk99DkLgy6UgpgXxBiRStGwO-xxGZJT4uTKfjQHDokn1mDNOz3bchFW69rhUof1iZxOkOECuoEJy-0ZYlRmyCQo0nP6YcjS3YY827pURJkZcVUG0dtMYqIb9ZQn7WBi_3fO-NFycJzOsU-R4rowCalXBYsi2YsmIh4ESxLrG_R_f09j1YKrvsvWB3gpHgZ6rjvtyO8LhIhSq2OpXTt8hcFNoE37hzJjPD2VxPHZW5TC7KOFeIHbFFzSgMVFB4TX9ZJuPFvotG_uCdwPfl0QEBXMWm9x040JNWLSoerIO66dBM5SfmywldQ3ujMJh1PhWrRgGE_XSu8Khg2sy-e4VA_fSbX9gzOtzrn-COD4_2uVsId6kiXgul8X6hJDw3Vrjo5KSPlKvfo348cpluhWvO_z43Cfd07yRlEoCHSBLa2F1BYzTCxxagsnsgM4gCRupm9P-P9Vbb4WtV9xrX7rprvjaFngXWsiJSNjthaMEH4wic9S1wpjVy3r139ROM49RL4rQLPcsm_izTwvAxL38Nipm9Yyuq1cNc9BsPqqCEDbMloNMrzhOXHStFfk_wqFu8r-IFJ91qTbKKOGVJW40FU_9Ky0E3KRDdIffXH-b4Dq77k58wHYomptreF8iR0UVa2O8fd-x5wqu0oe6uNRqbFr4-x_fqsH22OmRM9XeslSslK-7OnzxhVom7_g0HC5NUTf4Ot7HtaFMkB8OY4RD_VagEUfPbDCOdDmxTQ6I0Hc982wyU-EyQ_cfPcK4I07-W-aFdRdHy-CtUxG-hXHiR0p9LwNQWjUQ4pEwBJcg0JOEXi52XaJsCu3A127fHVpRraAMupvdtmdI1eGBNabdwNc3jQqJJrBfdqTZmDuDn6kqZyratLAKDHLqlnUMb651SlYRPfE7FN5UpVfiR7nNxhD8aINKayIx25Gv_cuKQaJRHOvGcsZq9GQtaruEh9GlKs3UtuZ5um3WjR26x3OwSr0gEWYelL19N0MXrO__nqyj_uuK23KBb7Cm-Z4VoPsJgdFOVuEHcOyF33jnH2WnECn8eZMpuYeeT9nlQecZ3l37uJptiFfRBW_fj-5FuzPG-HBLEYUVstC3GD9qpp9ENsmvLUCNQDUc5gAtjUvoK62vPdls3m4bayHmTvZtBgJafWZ5wDRQoBPt3mZUdzRGlKtqzUuWrk_tl-BAn_KL3d451qILHq1vZgQ', 0, '2026-12-31T12:32:24.111Z', 'operator', 0, NULL, '2026-12-31T12:32:25.151Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.destinations VALUES ('6a500394-67b2-4349-a9a8-4e203669acfe', NULL, 'salesforce', 'Salesforce', '["contact"]', NULL, 'v1._Y64jXgeSPRRoSU2.J9pfHl6CqJ0f4O16ghCPgg.ML0AqLBy1Rwllf7lIgYiYecuB8jGID7MrHs75WGeqyL5CeFAWIWbLwc_Wqh3JY8ggxfmJO31RihRY3A2ToK6VSSoNGCpmK3WCPydwXeKYF7nA2ayMQiFOSufCmKFb_VAjK3JfqxtBsKSRQ0aRoKyYAcTZhA01MM4033zmrUVAf6E_6yX3b-UJ6xCjz7EgAeEInJmRXeYLVh0MKxLP0f0yDQccmEsdxfk', 0, '2026-12-31T12:32:23.511Z', 'operator', 0, NULL, '2026-12-31T12:32:25.474Z', NULL, 0, 0, 7258118400000, '[]', 0, NULL, 0, NULL, 0);
INSERT INTO public.kysely_migration VALUES ('001-leads', '2026-12-31T12:32:22.351Z');
INSERT INTO public.kysely_migration VALUES ('002-outbox', '2026-12-31T12:32:22.417Z');
INSERT INTO public.kysely_migration VALUES ('003-partners', '2026-12-31T12:32:22.464Z');
INSERT INTO public.kysely_migration VALUES ('004-privacy', '2026-12-31T12:32:22.490Z');
INSERT INTO public.kysely_migration VALUES ('005-probes', '2026-12-31T12:32:22.503Z');
INSERT INTO public.kysely_migration VALUES ('006-answers', '2026-12-31T12:32:22.518Z');
INSERT INTO public.kysely_migration VALUES ('007-mail-recipients', '2026-12-31T12:32:22.526Z');
INSERT INTO public.kysely_migration VALUES ('008-status', '2026-12-31T12:32:22.566Z');
INSERT INTO public.kysely_migration VALUES ('009-all-partners', '2026-12-31T12:32:22.572Z');
INSERT INTO public.kysely_migration VALUES ('010-keys', '2026-12-31T12:32:22.608Z');
INSERT INTO public.kysely_migration VALUES ('011-import', '2026-12-31T12:32:22.615Z');
INSERT INTO public.kysely_migration VALUES ('012-partner-widgets', '2026-12-31T12:32:22.624Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000002', 1798720344367000, '2026-12-31T12:32:24.367Z', 'contact', 'Contact Message', NULL, '1bDRemSRI0j5C0y73Y4qIj5PobYbiwK1PfEYc6XgrDE', '李 LI@EXAMPLE.COM =1+1 नमस्ते CONTACT MESSAGE 李 李', '{"name":"李","email":"Li@example.com","company":"","message":"=1+1\r\nनमस्ते"}', '{"notice":"We use this to answer you."}', 0, 'li@example.com', '{}', NULL, 'new', NULL, NULL, '["Contact Message","","","",""]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000003', 1798720344693000, '2026-12-31T12:32:24.693Z', 'newsletter', 'Newsletter', 'acme', '8ir38L9pzACwokzYjujssvSEsB7hOmueAI94OUBC_ps', 'READER@EXAMPLE.COM NEWSLETTER', '{"email":"reader@example.com"}', '{}', 0, 'reader@example.com', '{}', NULL, 'new', NULL, NULL, '["Newsletter","acme","","",""]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000004', 1798720344986000, '2026-12-31T12:32:24.986Z', 'newsletter', 'Newsletter', NULL, 'su5wq74UPWAwLn5gCrjQ0LGkrd8AD79AzCg54S4yo0c', 'ROBOT@EXAMPLE.COM NEWSLETTER', '{"email":"robot@example.com"}', '{}', 1, 'robot@example.com', '{}', NULL, 'new', NULL, NULL, '["Newsletter","","","",""]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000005', 1798720345209000, '2026-12-31T12:32:25.209Z', 'resume', 'Resume', 'acme', '9bbNflDgmcH5dKL9b-ieXsEdyJsAy3TggOfK3UvMQUA', 'ZOE ZOE@EXAMPLE.COM +91 40 1234 OTHER RESUME.PDF RESUME +91401234', '{"name":"Zoë","email":"zoe@example.com","phone":"+91 40 1234","position":"other","resume":"Résumé.pdf"}', '{}', 0, 'zoe@example.com', '{}', NULL, 'new', NULL, NULL, '["Resume","acme","","",""]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000006', 1798720346077000, '2026-12-31T12:32:26.077Z', 'contact', 'Contact Message', NULL, 'VXjxJEcLL0EeigCKACJXRoEJ09DdNKGZ2d-Bmpwph80', 'LATE LATE@EXAMPLE.COM STILL WAITING CONTACT MESSAGE', '{"name":"Late","email":"late@example.com","company":"","message":"Still waiting"}', '{}', 0, 'late@example.com', '{}', NULL, 'new', NULL, NULL, '["Contact Message","","","",""]', 0);
INSERT INTO public.leads VALUES ('661a99aa-855d-8946-894d-663d4cf46738', 1710430200000000, '2024-03-14T15:30:00.000Z', 'lead', 'Contact Form', NULL, '', 'JOSE MULLER JOSE@EXAMPLE.COM MULLER AG CISO CONTACT FORM', '{"firstName":"José Müller","lastName":"","email":"jose@example.com","company":"Müller AG","message":""}', '{}', 0, 'jose@example.com', '{"custom":{"Job_Title":"CISO"}}', NULL, 'closed', NULL, NULL, '["Contact Form","","","",""]', 1);
INSERT INTO public.leads VALUES ('23212eb8-e738-8794-8ca6-6e2c575ba821', 1710493200000000, '2024-03-15T09:00:00.000Z', 'lead', 'Contact Form', NULL, '', 'MEI CHEN MEI@EXAMPLE.COM HARBOR CONTACT FORM', '{"firstName":"Mei Chen","lastName":"","email":"mei@example.com","company":"Harbor","message":""}', '{}', 0, 'mei@example.com', '{}', NULL, 'closed', NULL, NULL, '["Contact Form","","","",""]', 1);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000001', 1798720344148000, '2026-12-31T12:32:24.148Z', 'lead', 'Demo Request', NULL, 'KYlv6BPMK5OQJ-OYPc3qLcaqPWD38UJgRNutKet5SE0', 'ADA EXAMPLE ADA@EXAMPLE.COM ANALYTICAL, "ENGINES" DEMO REQUEST', '{"firstName":"Ada","lastName":"Example","email":"ada@example.com","company":"Analytical, \"Engines\"","message":""}', '{"page":"https://www.example.com/products?from=ad","referrer":"https://search.example/","utm_source":"search","utm_campaign":"winter"}', 0, 'ada@example.com', '{}', NULL, 'answered', 'Demo on Monday.', 'winter', '["Demo Request","","winter","https://www.example.com/products","search.example"]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000009', 1798720345453000, '2026-12-31T12:32:25.453Z', 'lead', 'Contact Form', 'acme', 'kU0-YjCY_xOmdp5L-Uf9DYavAFlO4favwFX3z72w5gA', 'GRACE EXAMPLE GRACE@EXAMPLE.COM +1 555 0101 101-1000 A FIREWALL AND A SIEM CONTACT FORM +15550101', '{"firstName":"Grace","lastName":"Example","email":"grace@example.com","company":"","message":"","phone":"+1 555 0101"}', '{"locale":"de","landingPage":"https://acme.example/offer","gclid":"click-1"}', 0, 'grace@example.com', '{"custom":{"endpoints":"101-1000","tools":"A firewall\nand a SIEM"},"consent":"yes","consentText":"Acme may write to me."}', '00000000-0000-4000-8000-000000000008', 'answered', 'Written by the partner.', NULL, '["Contact Form","acme","","",""]', 0);
INSERT INTO public.leads VALUES ('00000000-0000-4000-8000-000000000008', 1798720345341000, '2026-12-31T12:32:25.341Z', 'lead', 'Contact Form', 'acme', 'A6_yJ7fBIaCqAa2pJlIcApymVeNG-DuiH07lsFwlOFs', 'GRACE EXAMPLE GRACE@EXAMPLE.COM +1 555 0100 101-1000 A FIREWALL AND A SIEM CONTACT FORM +15550100', '{"firstName":"Grace","lastName":"Example","email":"grace@example.com","company":"","message":"","phone":"+1 555 0100"}', '{"locale":"de","landingPage":"https://acme.example/offer","gclid":"click-1"}', 0, 'grace@example.com', '{"custom":{"endpoints":"101-1000","tools":"A firewall\nand a SIEM"},"consent":"yes","consentText":"Acme may write to me."}', NULL, 'closed', 'Written by the operator.', NULL, '["Contact Form","acme","","",""]', 0);
INSERT INTO public.partners VALUES ('former', 'Former Partner', '[]', 'BXEEz2MntKqGFAX0tUMeawYL4rPhfrcdg91x6mhTqtw', 1, '2026-12-31T12:32:22.849Z', NULL);
INSERT INTO public.partners VALUES ('acme', 'Acme Security', '["https://acme.example"]', 'aNMjsABSirToSzqpqq1F3pwxM76mbNe43R29kODRirc', 0, '2026-12-31T12:32:22.800Z', '{"brand":"Acme Security","agentName":"Sentinel","theme":"dark","privacyUrl":"https://acme.example/privacy","strings":{"success.lead":"Danke schön"},"accent":"#0b7a5b"}');
INSERT INTO public.refusals VALUES ('nobody', '', 'unknown-partner', '', 1, '2026-12-31T12:32:26.106Z', '2026-12-31T12:32:26.106Z');
INSERT INTO public.refusals VALUES ('former', '', 'disabled-partner', 'former', 1, '2026-12-31T12:32:26.132Z', '2026-12-31T12:32:26.132Z');
INSERT INTO public.refusals VALUES ('acme', 'https://elsewhere.example', 'partner-origin', 'acme', 1, '2026-12-31T12:32:26.153Z', '2026-12-31T12:32:26.153Z');
INSERT INTO public.resumes VALUES ('00000000-0000-4000-8000-000000000005', '\x255044462d312e370a00c3a9');
INSERT INTO public.retention VALUES (1, 36500);
INSERT INTO public.sessions VALUES ('CMBzJy0fi4lqmB0F0hEnlhr-oVVCSJ-Vr66U0n0-mgI', NULL, 7258118400000, NULL);
INSERT INTO public.sessions VALUES ('TWMyudmHQ47Vh_H-36wx0v0H9kzcGMhicy2O6hAysjU', 'acme', 7258118400000, NULL);
INSERT INTO public.sessions VALUES ('RxCngqY4ddFDn666wyH4DUR9-Ah85G7U_2IwXcq65Cc', NULL, 7258118400000, 'f55d88b0-8c9f-417a-baab-56a24abffc81');
ALTER TABLE ONLY public.access_keys
    ADD CONSTRAINT access_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.access_keys
    ADD CONSTRAINT access_keys_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_key PRIMARY KEY (lead_id, destination_id);
ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT destinations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.leads
    ADD CONSTRAINT leads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.partners
    ADD CONSTRAINT partners_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT refusals_key PRIMARY KEY (partner, origin, reason);
ALTER TABLE ONLY public.resumes
    ADD CONSTRAINT resumes_pkey PRIMARY KEY (lead_id);
ALTER TABLE ONLY public.retention
    ADD CONSTRAINT retention_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (proof);
ALTER TABLE ONLY public.visitor_mails
    ADD CONSTRAINT visitor_mails_pkey PRIMARY KEY (lead_id);
CREATE INDEX activity_by_partner ON public.activity USING btree (partner, "position");
CREATE INDEX deliveries_in_turn ON public.deliveries USING btree (destination_id, state, due_at, arrival);
CREATE INDEX deliveries_to_retry ON public.deliveries USING btree (destination_id, state) WHERE ((state = 'pending'::text) AND (error IS NOT NULL));
CREATE INDEX held_leads ON public.leads USING btree (arrival, id) WHERE (held = 1);
CREATE INDEX leads_before_status ON public.leads USING btree (status, held, arrival) WHERE (answers IS NULL);
CREATE INDEX leads_by_address ON public.leads USING btree (address, arrival, id);
CREATE INDEX leads_by_arrival ON public.leads USING btree (arrival, id);
CREATE INDEX leads_by_corrects ON public.leads USING btree (corrects) WHERE (corrects IS NOT NULL);
CREATE INDEX leads_by_form ON public.leads USING btree (form_type, arrival, id);
CREATE INDEX leads_by_kind ON public.leads USING btree (kind, arrival, id);
CREATE INDEX leads_by_partner ON public.leads USING btree (partner, arrival, id);
CREATE INDEX leads_by_status ON public.leads USING btree (status, arrival, id);
CREATE INDEX visitor_mails_by_mailbox ON public.visitor_mails USING btree (mailbox, granted_at);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_destination_id_fkey FOREIGN KEY (destination_id) REFERENCES public.destinations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.resumes
    ADD CONSTRAINT resumes_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.access_keys(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.visitor_mails
    ADD CONSTRAINT visitor_mails_lead_id_fkey FOREIGN KEY (lead_id) REFERENCES public.leads(id) ON DELETE CASCADE;
