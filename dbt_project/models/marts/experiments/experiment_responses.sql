with runs as (
    select run_id, {{ bench_id() }} as bench_id, settings ->> '$.experiment.name' as experiment, variant
    from {{ source('raw', 'runs') }}
)

select
    runs.*,
    sittings.* exclude (run_id),
    responses.measure,
    responses.description,
    responses.is_binary,
    responses.value
from runs
inner join {{ source('raw', 'experiment_sittings') }} as sittings using (run_id)
left join {{ source('raw', 'experiment_responses') }} as responses using (run_id, encounter_id)
order by run_id, sittings.repeat, condition_number, encounter_id, measure
