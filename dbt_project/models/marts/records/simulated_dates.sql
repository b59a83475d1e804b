select dates.*, rescaled.p_yes as p_yes_recalibrated
from {{ source('raw', 'simulated_dates') }} as dates
left join {{ source('raw', 'recalibrated_forecasts') }} as rescaled using (run_id, wave, rater_id, partner_id)
order by dates.rowid
