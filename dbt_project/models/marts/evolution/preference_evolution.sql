select
    cohort_id,
    run_id,
    wave,
    participant_id,
    measure,
    attribute,
    any_value(human_t1) as t1,
    any_value(twin_t1) as agent_t1
    {%- for survey in ['mid', 't2', 't3'] %},
    any_value(human) filter (where survey = '{{ survey }}') as human_{{ survey }},
    any_value(twin) filter (where survey = '{{ survey }}') as agent_{{ survey }},
    any_value(twin_expected) filter (where survey = '{{ survey }}') as agent_{{ survey }}_expected
    {%- endfor %}
from {{ ref('stg_survey_pairs') }}
group by all
order by run_id, participant_id, measure, attribute
