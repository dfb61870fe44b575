from skysift.cli import main

main()
