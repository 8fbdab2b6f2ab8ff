import os


def handler(request):
    name = request.args["name"]
    os.system("ls " + name
    after = name


def later():
    return after
