select
    cohort_id,
    totals.*
from (
    select
        run_id,
        wave,
        agent_id,
        phase,
        module,
        count(*) as cycles,
        count(*) filter (where is_broadcast) as broadcasts,
        avg(salience) as salience,
        avg(weight) as weight
        {%- for module in var('modules') %},
        avg(conflict_{{ module }}) as conflict_{{ module }}
        {%- endfor %}
    from {{ source('raw', 'cognitive_traces') }}
    semi join {{ dating_runs() }} using (run_id)
    group by all
) as totals
inner join {{ source('raw', 'runs') }} using (run_id)
