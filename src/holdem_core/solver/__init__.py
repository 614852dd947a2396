"""A spot in, a solution to walk. It knows no bot, coach or played hand."""
