PACK = b"""
game = "droids"
title = "Harbour Salvage"
[tables.glitches]
mode = "replace"
rows = ["You list to port.", "You list to starboard."]
[tables.parts]
mode = "add"
rows = [{ type = "arm", name = "Eel Tongs", feat = "Hold anything slippery." }]
"""
LIST = b"""Name,Badge,Email,Game,Table,Diet
Ada Example,Ace,ada@example.org,Droids,1,no nuts
R&D <b>Rex</b>,Rex,rex@example.org,Droids,1,
Cy Placeholder,Cyan,cy@example.org,Dead Labor,2,
"""
