-- Retention erases children by the thousand, and would read each of these tables whole for every batch. For a foreign
-- key, Postgres would do so for every deleted row.
create index on registration_answers (child_id);
create index on registration_answers (guardian_id);
create index on withdrawals (application_id);
create index on withdrawals (asked_by);
create index on school_changes (guardian_id) where guardian_id is not null;
create index on rollovers (guardian_id) where guardian_id is not null;
create index on private.former_codes (guardian_id);
create index on private.guardian_invitations (inviter_id);
create index on private.invitation_links (message_id);
create index on private.merges (kept_child_id);
create index on private.offer_notices (application_id);
create index on private.rollup_entries (child_id);
create index on private.workflow_runs (child_id);
create index on private.messages using gin (child_ids) with (fastupdate = off) where child_ids <> '{}';

-- The second column of these two is not published, which keeps zero-cache from copying them.
create index on family_messages (guardian_id, school_id);
-- For the entries about a guardian or a file. It leaves out what submissions and lotteries write, which is most.
create index on history (subject_id, actor_id)
  where split_part(event, '.', 1) not in ('application', 'choice', 'claim', 'message');
