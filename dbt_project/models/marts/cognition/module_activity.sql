with totals as (
    select cohort_id, run_id, wave, unnest([phase, 'all']) as phase, module, cycles, broadcasts, salience, weight
    from {{ ref('int_module_totals') }}
),

waves as (
    select
        cohort_id, run_id, wave, phase, module,
        sum(cycles) as all_cycles,
        weighted_avg(salience, cycles) as mean_salience,
        weighted_avg(weight, cycles) as mean_weight,
        sum(broadcasts) as won,
        sum(won) over (partition by run_id, wave, phase) as all_broadcasts
    from totals
    group by cohort_id, run_id, wave, phase, module
),

observations as (
    select
        cohort_id, run_id, wave, phase, module,
        unnest(['salience', 'weight', 'broadcast_share']) as metric,
        unnest([mean_salience, mean_weight, won / nullif(all_broadcasts, 0)]) as mean,
        unnest([all_cycles, all_cycles, all_broadcasts]) as times
    from waves
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'phase', 'module', 'metric'],
    statistic="'share'",
    x='mean',
    weight='times'
) }}
order by all
