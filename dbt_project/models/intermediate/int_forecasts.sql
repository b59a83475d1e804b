with entries as (
    select * from {{ ref('int_entries') }}
),

forecasts as (
    select entry_id, rater_id, partner_id, p_yes
    from entries
    inner join {{ source('raw', 'simulated_dates') }} using (run_id)

    union all

    select entry_id, rater_id, partner_id, p_yes
    from (select *, contender as model from entries where kind = 'reference')
    inner join {{ source('raw', 'reference_forecasts') }} using (cohort_id, model, evidence)
),

sides as (
    select entry_id, cohort_id, wave, rater_id, partner_id, p_yes, humans.decision, humans.is_match
    from forecasts
    inner join entries using (entry_id)
    inner join {{ ref('int_samples') }} using (cohort_id, sample_id, rater_id, partner_id)
    left join {{ source('raw', 'human_dates') }} as humans using (cohort_id, wave, rater_id, partner_id)
),

outcomes as (
    select entry_id, cohort_id, wave, 'decision' as outcome, gender, p_yes as forecast, decision as observed
    from sides
    left join (select cohort_id, participant_id as rater_id, gender from {{ source('raw', 'participants') }})
        using (cohort_id, rater_id)

    union all

    select
        first.entry_id,
        first.cohort_id,
        first.wave,
        'match',
        null,
        first.p_yes * second.p_yes,
        first.is_match::integer
    from sides as first
    inner join sides as second
        on first.entry_id = second.entry_id
        and first.rater_id = second.partner_id
        and first.partner_id = second.rater_id
    where first.rater_id < first.partner_id

    union all

    select entry_id, cohort_id, wave, 'recalibrated_decision', null, rescaled.p_yes, decision
    from sides
    inner join entries using (entry_id, cohort_id)
    inner join {{ source('raw', 'recalibrated_forecasts') }} as rescaled using (run_id, wave, rater_id, partner_id)
)

select
    outcomes.*,
    blocks.block,
    -- A held-out base rate ranks nobody. Pooled over folds it would seem worse than chance, and flatter its rivals.
    if(entries.kind = 'reference' and entries.contender = 'base_rate', 0, forecast) as rank_score
from outcomes
inner join entries using (cohort_id, entry_id)
inner join {{ source('raw', 'wave_blocks') }} as blocks using (cohort_id, wave)
