-- Which of the paper's human figures does the data bear out? Only the Columbia cohort can say.
select distinct
    cohort,
    figure_id,
    section,
    label,
    published,
    recomputed,
    published between recomputed_ci_low and recomputed_ci_high as is_within_interval,
    explanation
from paper_audit
where subject = 'human' and recomputed is not null
order by cohort, figure_id;
