select
    * replace (lines::integer[] as lines),
    case
        when score is null then 'not assessed'
        when not is_shown then 'not shown'
        when score < 0.5 then 'limited'
        when score < 0.7 then 'adequate'
        when score < 0.9 then 'strong'
        else 'exceptional'
    end as level
from {{ source('raw', 'interview_findings') }}
order by run_id, encounter_id, position
