"""The riot referee (sections 20 to 24): when a crowd riots, and what the rioters then do."""
