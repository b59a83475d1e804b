with camps as (
    select
        run_id, encounter_id, votes.wave, item, issue, quorum,
        team is not null as forms_teams,
        coalesce(team, vote) as option,
        count(*) as people,
        string_agg(name, ', ' order by agent_id) as names
    from {{ source('raw', 'discussion_votes') }} as votes
    inner join {{ source('raw', 'discussion_people') }} using (run_id, encounter_id, agent_id)
    group by all
),

tallies as (
    select
        run_id, encounter_id, wave, item, issue, quorum, forms_teams,
        first(option order by people desc, option) filter (where option is not null) as leading_option,
        coalesce(max(people) filter (where option is not null), 0) / sum(people) as support,
        string_agg(coalesce(option, 'undecided') || ' (' || names || ')', '; ' order by people desc, option) as camps
    from camps
    group by all
),

verdicts as (
    -- Two thirds meet a quorum that is written 0.67.
    select *, case when not forms_teams then greatest(support, round(support, 2)) >= quorum end as is_agreed
    from tallies
)

select
    *,
    case
        when forms_teams then 'teams: ' || camps
        when is_agreed then 'agreed on ' || leading_option
        else 'no agreement'
    end as outcome
from verdicts
order by run_id, wave, item
