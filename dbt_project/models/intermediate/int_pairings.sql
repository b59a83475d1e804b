with runs as (
    select * from {{ dating_runs() }}
),

settings as (
    select runs.cohort_id, runs.run_id, tree.fullkey[3:] as setting, tree.value::varchar as value
    from runs, json_tree(runs.settings) as tree
    where tree.type != 'OBJECT' and not contains(tree.fullkey, '[')
        -- It changes no date.
        and tree.fullkey != '$.traces'
),

-- In a sweep, the plain arm is the one whose settings other runs share most; failing that, the one with the
-- shortest label, as a label names the departures from the defaults.
ranked as (
    select runs.*, dense_rank() over (order by shared desc, len(arm)) as oddness
    from runs
    inner join (
        select run_id, count(*) as shared
        from settings
        inner join (select cohort_id, setting, value from settings) using (cohort_id, setting, value)
        group by run_id
    ) using (run_id)
),

one_change_apart as (
    select ours.run_id, theirs.run_id as baseline_run_id, any_value(setting) as differs_in
    from settings as ours
    inner join settings as theirs using (cohort_id, setting)
    where ours.value is distinct from theirs.value
    group by all
    having count(*) = 1
),

baselines as (
    select pairs.*
    from one_change_apart as pairs
    inner join ranked as runs on pairs.run_id = runs.run_id
    inner join ranked as plain on pairs.baseline_run_id = plain.run_id
    where plain.evidence = runs.evidence
        and plain.architecture = 'gnwt'
        and plain.evolution = 'full'
        and plain.control is null
        and (plain.variant = 'base' or pairs.differs_in != 'variant')
        and coalesce(plain.silenced, '') = ''
        and (
            pairs.differs_in in ('architecture', 'evolution', 'variant', 'control', 'mind.silenced')
            or plain.oddness < runs.oddness
        )
    qualify row_number() over (
        partition by runs.run_id
        order by
            plain.oddness,
            plain.code_version != runs.code_version,
            plain.seed != runs.seed,
            plain.replicate != runs.replicate,
            plain.created_at desc,
            plain.run_id
    ) = 1
),

pairings as (
    select * from baselines
    union all
    select run_id, run_id, null from runs
)

select
    runs.cohort_id,
    pairings.*,
    md5(runs.cohort_id || sum(hash(ours.rater_id, ours.partner_id)))[:12] as sample_id,
    count(distinct ours.encounter_id) as dates
from pairings
inner join runs using (run_id)
inner join {{ source('raw', 'simulated_dates') }} as ours using (run_id)
inner join {{ source('raw', 'simulated_dates') }} as theirs
    on pairings.baseline_run_id = theirs.run_id
    and ours.rater_id = theirs.rater_id
    and ours.partner_id = theirs.partner_id
group by runs.cohort_id, pairings.run_id, pairings.baseline_run_id, pairings.differs_in
