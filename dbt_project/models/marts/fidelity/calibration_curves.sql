with binned as (
    select *, {{ calibration_bin('forecast') }} as bin
    from {{ ref('int_forecasts') }}
    where observed is not null
),

forecasts as (
    select entry_id, outcome, bin, round(avg(forecast), 6) as mean_forecast from binned group by all
),

observed as (
    {{ estimate('binned', ['cohort_id', 'entry_id', 'outcome', 'bin'], statistic="'share'", x='observed') }}
)

select {{ contender_columns() }}, forecasts.* exclude (entry_id), observed.* exclude (cohort_id, entry_id, outcome, bin)
from forecasts
inner join observed using (entry_id, outcome, bin)
inner join {{ ref('int_entries') }} as entries using (entry_id)
where entries.is_listed
order by entry_id, outcome, bin
