select sides.*, seating.is_beyond_data
from {{ source('raw', 'match_sides') }} as sides
inner join {{ source('raw', 'match_seating') }} as seating
    on (sides.run_id, sides.replicate) = (seating.run_id, seating.replicate)
    and least(rater_id, partner_id) = first_id
    and greatest(rater_id, partner_id) = second_id
order by sides.run_id, sides.replicate, sides.round, rater_id
