from cognipair.cli import main

main()
