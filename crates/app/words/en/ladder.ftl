### The ladder. $animal is chick, hare, tortoise, fox, badger, owl, crab, wolf, boar, python, elephant or lion.

animal = { $animal ->
    [chick] Chick
    [hare] Hare
    [tortoise] Tortoise
    [fox] Fox
    [badger] Badger
    [owl] Owl
    [crab] Crab
    [wolf] Wolf
    [boar] Boar
    [python] Python
    [elephant] Elephant
   *[lion] Lion
}
do-next-opponent = Next: { animal }
