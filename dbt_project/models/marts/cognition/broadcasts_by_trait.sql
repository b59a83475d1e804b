with traits as (
    select
        cohort_id,
        participant_id as agent_id,
        unnest(['emotion', 'memory', 'planning', 'social_norms', 'goal_tracking']) as module,
        unnest(['neuroticism', 'openness', 'conscientiousness', 'agreeableness', 'extraversion']) as trait,
        unnest([neuroticism, openness, conscientiousness, agreeableness, extraversion]) as score
    from {{ source('raw', 'agent_profiles') }}
),

thirds as (
    select
        *,
        ['low', 'middle', 'high'][ntile(3) over (partition by cohort_id, trait order by score, agent_id)] as trait_level
    from traits
),

twins as (
    select
        cohort_id,
        run_id,
        wave,
        agent_id,
        module,
        sum(broadcasts) as won,
        sum(won) over (partition by run_id, agent_id) as all_broadcasts
    from {{ ref('int_module_totals') }}
    -- These twins think with other people's traits, which the warehouse does not hold.
    anti join (from {{ source('raw', 'runs') }} where control = 'shuffled_profiles') using (run_id)
    group by cohort_id, run_id, wave, agent_id, module
),

observations as (
    select *, won / nullif(all_broadcasts, 0) as share
    from twins
    inner join thirds using (cohort_id, agent_id, module)
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'module', 'trait', 'trait_level'],
    statistic="'share'",
    x='share',
    weight='all_broadcasts'
) }}
order by all
