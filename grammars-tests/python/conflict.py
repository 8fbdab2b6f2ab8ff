def run(name):
<<<<<<< HEAD
    ours(name)
=======
    theirs(name)
>>>>>>> topic
    return name
