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
ARCHETYPE_PACK = b"""
game = "dead-labor"
title = "Divers"
[tables.archetypes]
mode = "add"
rows = [{ id = "diver", name = "Diver", key = "body", abilities = [{ name = "Gills", text = "Swim." }] }]
"""
KIT_PACK = b"""
game = "dead-labor"
title = "Diving Kit"
[tables.kit]
mode = "add"
rows = [{ archetype = "diver", text = "Lead boots" }]
"""
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40)
LIST = b"""Name,Badge,Email,Game,Table,Diet
Ada Example,Ace,ada@example.org,Droids,1,no nuts
R&D <b>Rex</b>,Rex,rex@example.org,Droids,1,
Cy Placeholder,Cyan,cy@example.org,Dead Labor,2,
"""
