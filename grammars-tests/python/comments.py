def run():
    # first

    # second
# third, less indented
    text = f"""
# not a comment {hole}
# nor this """; after()
    # fourth
    last()  # fifth
    # sixth
