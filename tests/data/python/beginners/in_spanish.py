# -*- coding: utf-8 -*-
from random import choice as elegir

def trial():
    año = elegir(["común", "común", "común", "bisiesto"])
    días = 366 if año == "bisiesto" else 365
    return año, días
