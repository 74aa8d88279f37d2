-- Every search would read a list of pending entries whole.
alter index private.child_keys_keys_idx set (fastupdate = off);
select gin_clean_pending_list('private.child_keys_keys_idx');

-- zero-cache looks these up for each applicant of a school, in the order of their keys.
drop index file_attachments_entity_id_idx;
create index on file_attachments (entity_id, entity_type, id);
create index on claims (application_id, school_id, id);

-- Counting a try then waits for no disk. A crash of Postgres empties the counts.
alter table private.rate_limits set unlogged;
