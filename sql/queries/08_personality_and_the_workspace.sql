-- Does each module win more of the broadcasts in twins who are high in its trait?
select
    runs.cohort,
    runs.engine,
    runs.arm,
    module,
    trait,
    any_value(estimate) filter (where trait_level = 'low') as share_in_lowest_third,
    any_value(estimate) filter (where trait_level = 'high') as share_in_highest_third
from broadcasts_by_trait
inner join runs using (run_id)
group by run_id, runs.cohort, runs.engine, runs.arm, module, trait
order by run_id, module;
