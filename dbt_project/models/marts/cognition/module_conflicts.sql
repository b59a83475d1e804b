with observations as (
    select *
    from {{ ref('int_module_totals') }}
    unpivot (
        conflict for other_module in (
            {%- for module in var('modules') %}
            conflict_{{ module }} as {{ module }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    )
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'module', 'other_module'],
    statistic="'share'",
    x='conflict',
    weight='cycles'
) }}
order by all
