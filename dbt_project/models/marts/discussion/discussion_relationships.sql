select * exclude (sway)
from {{ source('raw', 'discussion_hearings') }}
order by all
