from ulov.cli import main

# A worker process imports this module too, and must not start a second table.
if __name__ == "__main__":
    main()
