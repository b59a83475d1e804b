-- Evenings differ in length. By tenths of the evening, every point is a mean over the same twins.
with paths as (
    select run_id, wave, participant_id, measure, attribute, list(expected order by dates_held) as path
    from {{ source('raw', 'preference_paths') }}
    group by all
),

points as (
    select
        runs.cohort_id,
        paths.* exclude (path),
        progress,
        path[1 + round(progress / 100 * (len(path) - 1))::integer] as expected
    from paths
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
    cross join generate_series(0, 100, 10) as steps (progress)
)

{{ estimate('points', ['cohort_id', 'run_id', 'measure', 'attribute', 'progress'], statistic="'mean'", x='expected') }}
order by all
