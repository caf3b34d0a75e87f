<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Write over a file that would otherwise be refused.</source>
        <translation>Écraser un fichier qui serait sinon refusé.</translation>
    </message>
    <message>
        <source>Give a .cty file the header that the games of 1989 need.</source>
        <translation>Donner à un fichier .cty l’en-tête qu’exigent les jeux de 1989.</translation>
    </message>
    <message>
        <source>It already exists. Add --force to replace it.</source>
        <translation>Il existe déjà. Ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>It is the input, and a .cty file holds less than a city. Add --force to replace it.</source>
        <translation>C’est le fichier d’entrée, et un .cty ne conserve pas toute la ville. Ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Usage: holm-cli %1 [options]</source>
        <translation>Utilisation&#xa0;: holm-cli %1 [options]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>An output’s name is empty.</source>
        <translation>Le nom d’une sortie est vide.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>C’est une entrée de cette commande.</translation>
    </message>
    <message>
        <source>Prints a summary of a city as one JSON object.</source>
        <translation>Affiche le résumé d’une ville en un objet JSON.</translation>
    </message>
    <message>
        <source>A .holm or .cty file.</source>
        <translation>Un fichier .holm ou .cty.</translation>
    </message>
    <message>
        <source>Writes a city in the format that the extension of OUT asks for.</source>
        <translation>Écrit une ville au format qu’indique l’extension de OUT.</translation>
    </message>
    <message>
        <source>A name that ends in .holm or .cty.</source>
        <translation>Un nom terminé par .holm ou .cty.</translation>
    </message>
    <message>
        <source>Fill a larger map, of W x H cells, with copies of the city.</source>
        <translation>Remplir de copies de la ville une carte plus grande, de W x H cases.</translation>
    </message>
    <message>
        <source>Make an empty city.</source>
        <translation>Créer une ville vide.</translation>
    </message>
    <message>
        <source>Print a summary of a city as JSON.</source>
        <translation>Afficher le résumé d’une ville en JSON.</translation>
    </message>
    <message>
        <source>Write a city as .holm or .cty.</source>
        <translation>Écrire une ville en .holm ou .cty.</translation>
    </message>
    <message>
        <source>Play a script and some years.</source>
        <translation>Jouer un script et quelques années.</translation>
    </message>
    <message>
        <source>Draw the map as a PNG picture.</source>
        <translation>Dessiner la carte en image PNG.</translation>
    </message>
    <message>
        <source>Replay a Town game, or find the best one.</source>
        <translation>Rejouer une partie Bourg, ou trouver la meilleure.</translation>
    </message>
    <message>
        <source>“holm-cli COMMAND --help” shows a command’s options.</source>
        <translation>«&#xa0;holm-cli COMMAND --help&#xa0;» affiche les options d’une commande.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Voir «&#xa0;%1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Makes an empty city. Where there is a choice, the first is the default.</source>
        <translation>Crée une ville vide. Quand il y a un choix, le premier s’applique par défaut.</translation>
    </message>
    <message>
        <source>The map’s size in cells (120x100).</source>
        <translation>La taille de la carte en cases (120x100).</translation>
    </message>
    <message>
        <source>The share of water.</source>
        <translation>La part d’eau.</translation>
    </message>
    <message>
        <source>The same seed gives the same city (0).</source>
        <translation>Une même graine donne la même ville (0).</translation>
    </message>
    <message>
        <source>The city’s name. Without it, the file’s.</source>
        <translation>Le nom de la ville. À défaut, celui du fichier.</translation>
    </message>
    <message>
        <source>Draws the whole map as a PNG picture.</source>
        <translation>Dessine toute la carte en image PNG.</translation>
    </message>
    <message>
        <source>The picture; - is standard output.</source>
        <translation>L’image&#xa0;; - désigne la sortie standard.</translation>
    </message>
    <message>
        <source>The side of a cell (16, or less on a large map).</source>
        <translation>Le côté d’une case (16, ou moins sur une grande carte).</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit se terminer par .png.</translation>
    </message>
    <message>
        <source>This game has no “%1” overlay.</source>
        <translation>Ce jeu n’a pas de calque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Plays a city: first the settings, then the script, then the years.</source>
        <translation>Joue une ville&#xa0;: d’abord les réglages, puis le script, puis les années.</translation>
    </message>
    <message>
        <source>Start the random numbers afresh. Without it, the city’s own go on.</source>
        <translation>Réinitialiser les nombres aléatoires. Sinon, ceux de la ville continuent.</translation>
    </message>
    <message>
        <source>Set the funds.</source>
        <translation>Fixer les fonds.</translation>
    </message>
    <message>
        <source>Carry out these commands, such as “road 10 5 30 5”; - is standard input.</source>
        <translation>Exécuter ces commandes, comme «&#xa0;road 10 5 30 5&#xa0;»&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>Play so many years (0).</source>
        <translation>Jouer ce nombre d’années (0).</translation>
    </message>
    <message>
        <source>Write a row of figures for each year; - is standard output.</source>
        <translation>Écrire une ligne de chiffres par année&#xa0;; - désigne la sortie standard.</translation>
    </message>
    <message>
        <source>Save the city at the end, as .holm or .cty.</source>
        <translation>Enregistrer la ville à la fin, en .holm ou .cty.</translation>
    </message>
    <message>
        <source>CITY and --script cannot both be standard input.</source>
        <translation>CITY et --script ne peuvent pas être tous deux l’entrée standard.</translation>
    </message>
    <message>
        <source>--csv and --save need different files.</source>
        <translation>--csv et --save exigent des fichiers différents.</translation>
    </message>
    <message>
        <source>Play these keys, one a tick. With --solve, search from where they end.</source>
        <translation>Jouer ces touches, une par tour. Avec --solve, chercher à partir de la dernière.</translation>
    </message>
    <message>
        <source>Search for the highest final population.</source>
        <translation>Chercher la plus forte population finale.</translation>
    </message>
    <message>
        <source>Start from a saved town, not from the original game.</source>
        <translation>Partir d’un bourg enregistré, et non du jeu original.</translation>
    </message>
    <message>
        <source>Start with this money, in millions (default 20).</source>
        <translation>Commencer avec cette somme, en millions (20 par défaut).</translation>
    </message>
    <message>
        <source>The size of the island (default 16x11).</source>
        <translation>La taille de l’île (16x11 par défaut).</translation>
    </message>
    <message>
        <source>Where the cursor starts (default 9,9).</source>
        <translation>La position initiale du curseur (9,9 par défaut).</translation>
    </message>
    <message>
        <source>Write the state after each tick.</source>
        <translation>Écrire l’état après chaque tour.</translation>
    </message>
    <message>
        <source>Write the keys of the best game by keyboard.</source>
        <translation>Écrire les touches de la meilleure partie au clavier.</translation>
    </message>
    <message>
        <source>Write the best game as a script.</source>
        <translation>Écrire la meilleure partie sous forme de script.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 ne peut pas s’utiliser avec --%2.</translation>
    </message>
    <message>
        <source>Give --keys FILE to replay a game, or --solve to find the best one.</source>
        <translation>Indiquez --keys FILE pour rejouer une partie, ou --solve pour trouver la meilleure.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 exige --%2.</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file.</source>
        <translation>--%1 et --%2 désignent le même fichier.</translation>
    </message>
    <message>
        <source>--cursor must be from 0,0 to %1,%2.</source>
        <translation>--cursor doit être compris entre 0,0 et %1,%2.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible game to %1 adds %n building(s).</source>
        <translation>
            <numerusform>La meilleure partie possible jusqu’en %1 ajoute %n bâtiment.</numerusform>
            <numerusform>La meilleure partie possible jusqu’en %1 ajoute %n bâtiments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good guess, not proven best, adds %n building(s) by %1.</source>
        <translation>
            <numerusform>Une bonne solution, sans preuve qu’elle soit la meilleure, ajoute %n bâtiment d’ici %1.</numerusform>
            <numerusform>Une bonne solution, sans preuve qu’elle soit la meilleure, ajoute %n bâtiments d’ici %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city editor and simulator.</source>
        <translation>Un éditeur et simulateur de villes.</translation>
    </message>
    <message>
        <source>Play Sandworm, the arcade game.</source>
        <translation>Jouer à Sandworm, le jeu d’arcade.</translation>
    </message>
    <message>
        <source>A .holm or .cty file to open.</source>
        <translation>Un fichier .holm ou .cty à ouvrir.</translation>
    </message>
    <message>
        <source>Holm opens one city at a time.</source>
        <translation>Holm n’ouvre qu’une ville à la fois.</translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to forecast.</source>
        <translation>Cette partie est terminée&#xa0;: il n’y a rien à prévoir.</translation>
    </message>
    <message>
        <source>A forecast can have 1 to %1 runs of 1 to %2 years, and %3 years in all.</source>
        <translation>Une prévision peut compter de 1 à %1 simulations de 1 à %2 ans, et %3 ans au total.</translation>
    </message>
    <message>
        <source>Its history is damaged.</source>
        <translation>Son historique est endommagé.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impôt</translation>
    </message>
    <message>
        <source>Transport funding</source>
        <translation>Crédits des transports</translation>
    </message>
    <message>
        <source>Police funding</source>
        <translation>Crédits de la police</translation>
    </message>
    <message>
        <source>Fire funding</source>
        <translation>Crédits des pompiers</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Résidents</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Fonds</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Impôts</translation>
    </message>
    <message>
        <source>Transport spending</source>
        <translation>Dépenses de transport</translation>
    </message>
    <message>
        <source>Police spending</source>
        <translation>Dépenses de police</translation>
    </message>
    <message>
        <source>Fire spending</source>
        <translation>Dépenses des pompiers</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Residential share</source>
        <translation>Part résidentielle</translation>
    </message>
    <message>
        <source>Commercial share</source>
        <translation>Part commerciale</translation>
    </message>
    <message>
        <source>Industrial share</source>
        <translation>Part industrielle</translation>
    </message>
    <message>
        <source>Residential demand</source>
        <translation>Demande résidentielle</translation>
    </message>
    <message>
        <source>Commercial demand</source>
        <translation>Demande commerciale</translation>
    </message>
    <message>
        <source>Industrial demand</source>
        <translation>Demande industrielle</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Déséquilibre</translation>
    </message>
    <message>
        <source>Crime</source>
        <translation>Criminalité</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Pollution</translation>
    </message>
    <message>
        <source>Land value</source>
        <translation>Valeur foncière</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trafic</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitants</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Tax set to %1</source>
        <translation>Impôt fixé à %1</translation>
    </message>
    <message>
        <source>Built for %1</source>
        <translation>Travaux pour %1</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Police cover</source>
        <translation>Couverture police</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Couverture incendie</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>In a disaster area</source>
        <translation>En zone sinistrée</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Pas de courant</translation>
    </message>
    <message>
        <source>Not enough power</source>
        <translation>Courant insuffisant</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>Pas de route</translation>
    </message>
    <message>
        <source>Trips fail</source>
        <translation>Trajets sans issue</translation>
    </message>
    <message>
        <source>Too polluted</source>
        <translation>Trop de pollution</translation>
    </message>
    <message>
        <source>Land too cheap</source>
        <translation>Terrain dévalué</translation>
    </message>
    <message>
        <source>Demand is capped</source>
        <translation>Demande plafonnée</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>Pas de demande</translation>
    </message>
    <message>
        <source>Too few neighbours</source>
        <translation>Trop peu de voisins</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Branche %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>That costs %1, and the city has %2.</source>
        <translation>Cela coûte %1, et la ville a %2.</translation>
    </message>
    <message>
        <source>A fire has broken out. Bulldoze around it to keep it from spreading.</source>
        <translation>Un incendie s’est déclaré. Rasez les alentours pour l’empêcher de s’étendre.</translation>
    </message>
    <message>
        <source>The water is rising over the shore.</source>
        <translation>L’eau envahit le rivage.</translation>
    </message>
    <message>
        <source>A tornado has touched down.</source>
        <translation>Une tornade a touché terre.</translation>
    </message>
    <message>
        <source>A monster has risen from the water, drawn by pollution.</source>
        <translation>Un monstre a surgi des eaux, attiré par la pollution.</translation>
    </message>
    <message>
        <source>A nuclear plant has melted down.</source>
        <translation>Le cœur d’une centrale nucléaire a fondu.</translation>
    </message>
    <message>
        <source>There has been an explosion.</source>
        <translation>Une explosion s’est produite.</translation>
    </message>
    <message>
        <source>The city needs more residential zones.</source>
        <translation>La ville manque de zones résidentielles.</translation>
    </message>
    <message>
        <source>The city needs more commercial zones.</source>
        <translation>La ville manque de zones commerciales.</translation>
    </message>
    <message>
        <source>The city needs more industrial zones.</source>
        <translation>La ville manque de zones industrielles.</translation>
    </message>
    <message>
        <source>There are too few roads. Every zone needs one along a side.</source>
        <translation>Il y a trop peu de routes. Chaque zone doit en border une.</translation>
    </message>
    <message>
        <source>Nothing grows without power. Build a plant.</source>
        <translation>Rien ne se développe sans courant. Construisez une centrale.</translation>
    </message>
    <message>
        <source>The plants cannot supply the whole city. Build another.</source>
        <translation>Les centrales ne suffisent pas à toute la ville. Construisez-en une autre.</translation>
    </message>
    <message>
        <source>Many buildings have no power. Check the wires.</source>
        <translation>De nombreux bâtiments n’ont pas de courant. Vérifiez les câbles.</translation>
    </message>
    <message>
        <source>Commerce will not grow until the city has an airport.</source>
        <translation>Le commerce stagnera tant que la ville n’aura pas d’aéroport.</translation>
    </message>
    <message>
        <source>Industry will not grow until the city has a seaport.</source>
        <translation>L’industrie stagnera tant que la ville n’aura pas de port.</translation>
    </message>
    <message>
        <source>Pollution is high. Keep industry and busy roads away from homes.</source>
        <translation>La pollution est forte. Éloignez l’industrie et les grands axes des logements.</translation>
    </message>
    <message>
        <source>Crime is high. Police stations and dearer land bring it down.</source>
        <translation>La criminalité est forte. Des commissariats et des terrains plus chers la font baisser.</translation>
    </message>
    <message>
        <source>Traffic is heavy. Replace the busiest roads with rail.</source>
        <translation>Le trafic est dense. Remplacez les routes les plus chargées par du rail.</translation>
    </message>
    <message>
        <source>People want a fire station.</source>
        <translation>Les habitants réclament une caserne de pompiers.</translation>
    </message>
    <message>
        <source>People want a police station.</source>
        <translation>Les habitants réclament un commissariat.</translation>
    </message>
    <message>
        <source>Roads and rails are crumbling for lack of funds.</source>
        <translation>Routes et rails se dégradent, faute de crédits.</translation>
    </message>
    <message>
        <source>The fire service is short of funds.</source>
        <translation>Les pompiers manquent de crédits.</translation>
    </message>
    <message>
        <source>The police are short of funds.</source>
        <translation>La police manque de crédits.</translation>
    </message>
    <message>
        <source>The money ran out before all services were paid. Look at the budget.</source>
        <translation>L’argent a manqué pour payer tous les services. Consultez le budget.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transports</translation>
    </message>
    <message>
        <source>Fire service</source>
        <translation>Pompiers</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendie</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Inondation</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Séisme</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornade</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>Accident nucléaire</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>There is no developed building that could catch fire.</source>
        <translation>Aucun bâtiment développé ne peut prendre feu.</translation>
    </message>
    <message>
        <source>There is no land beside water that could flood.</source>
        <translation>Aucune terre au bord de l’eau ne peut être inondée.</translation>
    </message>
    <message>
        <source>There is no water for the monster to rise from.</source>
        <translation>Il n’y a pas d’eau d’où le monstre puisse surgir.</translation>
    </message>
    <message>
        <source>There is no nuclear plant that could melt down.</source>
        <translation>Il n’y a pas de centrale nucléaire où provoquer un accident.</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Town</source>
        <comment>class of city</comment>
        <translation>Bourg</translation>
    </message>
    <message>
        <source>City</source>
        <comment>class of city</comment>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capitale</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Métropole</translation>
    </message>
    <message>
        <source>Megalopolis</source>
        <translation>Mégalopole</translation>
    </message>
    <message>
        <source>Housing costs</source>
        <translation>Coût du logement</translation>
    </message>
    <message>
        <source>Unemployment</source>
        <translation>Chômage</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Incendies</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Capped demand</source>
        <translation>Demande plafonnée</translation>
    </message>
    <message>
        <source>Collapsed demand</source>
        <translation>Demande effondrée</translation>
    </message>
    <message>
        <source>Population change</source>
        <translation>Démographie</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Taux d’impôt</translation>
    </message>
    <message>
        <source>Blackouts</source>
        <translation>Coupures de courant</translation>
    </message>
    <message>
        <source>%1: demand is capped until the city has this: %2.</source>
        <translation>%1&#xa0;: la demande est plafonnée tant qu’il manque ceci à la ville&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: demand is %2. Above 0, zones tend to grow.</source>
        <translation>%1&#xa0;: la demande est de %2. Au-dessus de 0, les zones tendent à croître.</translation>
    </message>
    <message>
        <source>It has no power, because the city has no plant.</source>
        <translation>Pas de courant ici, car la ville n’a pas de centrale.</translation>
    </message>
    <message>
        <source>Build a plant, and join it to here with wire.</source>
        <translation>Construisez une centrale et reliez-la ici par un câble.</translation>
    </message>
    <message>
        <source>It has no power, and no live line is near.</source>
        <translation>Pas de courant ici, ni de ligne sous tension à proximité.</translation>
    </message>
    <message>
        <source>Lay wire from a plant to here.</source>
        <translation>Tirez un câble d’une centrale jusqu’ici.</translation>
    </message>
    <message>
        <source>It has no power: the line is broken at %1, %2.</source>
        <translation>Pas de courant ici&#xa0;: la ligne est coupée en %1, %2.</translation>
    </message>
    <message>
        <source>Lower the tax.</source>
        <translation>Baissez l’impôt.</translation>
    </message>
    <message>
        <source>It cannot change while fire, flood water or radiation is on its lot.</source>
        <translation>Rien ne peut changer tant que la parcelle est en feu, inondée ou irradiée.</translation>
    </message>
    <message>
        <source>Fire and flood pass by themselves. Radiation lasts for decades: build elsewhere.</source>
        <translation>Le feu et l’eau finissent par passer. Les radiations durent des décennies&#xa0;: construisez ailleurs.</translation>
    </message>
    <message>
        <source>It has no power: the plants can supply %1 cells, and %2 are joined to them.</source>
        <translation>Pas de courant ici&#xa0;: les centrales peuvent alimenter %1 cases, et %2 y sont reliées.</translation>
    </message>
    <message>
        <source>Build another plant, and join it to the grid.</source>
        <translation>Construisez une autre centrale et reliez-la au réseau.</translation>
    </message>
    <message>
        <source>It has no road, so whoever moves in soon leaves again.</source>
        <translation>Faute de route, ceux qui emménagent repartent vite.</translation>
    </message>
    <message>
        <source>It has no road, so it works at half strength.</source>
        <translation>Faute de route, ce bâtiment n’est qu’à moitié efficace.</translation>
    </message>
    <message>
        <source>Lay road or rail along one of its sides. A corner is not enough.</source>
        <translation>Posez une route ou des rails le long d’un côté. Un coin ne suffit pas.</translation>
    </message>
    <message>
        <source>Its trips fail: the marked roads seldom lead to homes or other firms within %1 cells.</source>
        <translation>Ses trajets échouent&#xa0;: les routes marquées mènent rarement à des logements ou à d’autres entreprises en %1 cases au plus.</translation>
    </message>
    <message>
        <source>Join these roads to other zones, or zone along them. Dead ends lose trips.</source>
        <translation>Reliez ces routes à d’autres zones, ou zonez le long d’elles. Les impasses font échouer des trajets.</translation>
    </message>
    <message>
        <source>It is too polluted here for homes: pollution is %1.</source>
        <translation>L’endroit est trop pollué pour y habiter&#xa0;: la pollution est de %1.</translation>
    </message>
    <message>
        <source>Move industry and coal plants away, and replace busy roads with rail.</source>
        <translation>Éloignez l’industrie et les centrales thermiques, et remplacez les routes chargées par du rail.</translation>
    </message>
    <message>
        <source>The land is too cheap for it to grow: its value is %1.</source>
        <translation>Le terrain vaut trop peu pour que la zone croisse&#xa0;: sa valeur est de %1.</translation>
    </message>
    <message>
        <source>Add parks, woods or water nearby, cut pollution, or build nearer the centre.</source>
        <translation>Ajoutez des parcs, des bois ou de l’eau à proximité, réduisez la pollution ou construisez plus près du centre.</translation>
    </message>
    <message>
        <source>Demand for this kind of zone is capped.</source>
        <translation>La demande pour ce type de zone est plafonnée.</translation>
    </message>
    <message>
        <source>Build this, anywhere in the city: %1.</source>
        <translation>Construisez ceci, n’importe où en ville&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no demand for this kind of zone.</source>
        <translation>Il n’y a pas de demande pour ce type de zone.</translation>
    </message>
    <message>
        <source>Zone more right beside it.</source>
        <translation>Ajoutez des zones juste à côté.</translation>
    </message>
    <message>
        <source>It is fully developed.</source>
        <translation>Cette zone est pleinement développée.</translation>
    </message>
    <message>
        <source>It has all that it needs to grow.</source>
        <translation>Cette zone a tout ce qu’il faut pour croître.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Emplois</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Richesse</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Pauvre</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Modeste</translation>
    </message>
    <message>
        <source>Well off</source>
        <translation>Aisée</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Riche</translation>
    </message>
    <message>
        <source>Trips that arrive</source>
        <translation>Trajets réussis</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>Attrait</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Residents built it on an empty lot. It goes again if they leave.</source>
        <translation>Les habitants ont bâti ceci sur une parcelle vide. S’ils partent, le bâtiment disparaît.</translation>
    </message>
    <message>
        <source>Beyond the scale</source>
        <translation>Hors échelle</translation>
    </message>
    <message>
        <source>Not yet felt</source>
        <translation>Effet à venir</translation>
    </message>
    <message>
        <source>Near the centre</source>
        <translation>Près du centre</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Has power</source>
        <translation>Sous tension</translation>
    </message>
    <message>
        <source>Not joined to a plant</source>
        <translation>Non relié à une centrale</translation>
    </message>
    <message>
        <source>City average: %1</source>
        <translation>Moyenne de la ville&#xa0;: %1</translation>
    </message>
    <message>
        <source>Load %1 of a capacity of %2</source>
        <translation>Charge de %1 pour une capacité de %2</translation>
    </message>
    <message>
        <source>More jobs</source>
        <translation>Plus d’emplois</translation>
    </message>
    <message>
        <source>Whole city: %1</source>
        <translation>Ville entière&#xa0;: %1</translation>
    </message>
    <message>
        <source>How densely people live and work</source>
        <translation>Densité des habitants et des emplois</translation>
    </message>
    <message>
        <source>Light from %1, heavy from %2</source>
        <translation>Léger dès %1, dense dès %2</translation>
    </message>
    <message>
        <source>Each point takes one off crime</source>
        <translation>Chaque point en ôte un à la criminalité</translation>
    </message>
    <message>
        <source>Fires go out sooner where it is high</source>
        <translation>Plus elle est forte, plus vite le feu s’éteint</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>En déclin</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>En essor</translation>
    </message>
    <message>
        <source>Zones that have lately changed level</source>
        <translation>Zones ayant récemment changé de niveau</translation>
    </message>
    <message>
        <source>Homes. They need power, a road and clean, valuable land.</source>
        <translation>Logements. Il leur faut du courant, une route et un terrain sain et prisé.</translation>
    </message>
    <message>
        <source>Shops and offices. They do best on valuable land near the centre.</source>
        <translation>Commerces et bureaux. Ils prospèrent sur les terrains prisés, près du centre.</translation>
    </message>
    <message>
        <source>The first jobs of a town. Industry grows anywhere, and pollutes.</source>
        <translation>Les premiers emplois d’une ville. L’industrie pousse partout, et pollue.</translation>
    </message>
    <message>
        <source>Every zone needs road or rail along one of its sides.</source>
        <translation>Chaque zone doit border une route ou des rails.</translation>
    </message>
    <message>
        <source>Serves zones like a road, with no traffic and no pollution.</source>
        <translation>Dessert les zones comme une route, sans trafic ni pollution.</translation>
    </message>
    <message>
        <source>Carries power. Buildings that touch pass it on by themselves.</source>
        <translation>Transporte le courant. Les bâtiments qui se touchent se le transmettent.</translation>
    </message>
    <message>
        <source>Raises the value of the land around it.</source>
        <translation>Augmente la valeur des terrains alentour.</translation>
    </message>
    <message>
        <source>An ornament.</source>
        <translation>Un ornement.</translation>
    </message>
    <message>
        <source>Lowers crime nearby. It needs power, a road and funding.</source>
        <translation>Réduit la criminalité alentour. Il lui faut du courant, une route et des crédits.</translation>
    </message>
    <message>
        <source>Puts out fires nearby. It needs power, a road and funding.</source>
        <translation>Éteint les incendies alentour. Il lui faut du courant, une route et des crédits.</translation>
    </message>
    <message>
        <source>Powers %1 cells, and pollutes.</source>
        <translation>Centrale à charbon. Alimente %1 cases, et pollue.</translation>
    </message>
    <message>
        <source>Powers %1 cells cleanly, with a slight risk of meltdown.</source>
        <translation>Centrale nucléaire. Alimente %1 cases sans polluer, avec un léger risque d’accident.</translation>
    </message>
    <message>
        <source>Lets a large industry keep growing.</source>
        <translation>Permet à une grande industrie de croître encore.</translation>
    </message>
    <message>
        <source>Lets a large commerce keep growing.</source>
        <translation>Permet à un commerce florissant de croître encore.</translation>
    </message>
    <message>
        <source>Lets a large population keep growing.</source>
        <translation>Permet à une grande population de croître encore.</translation>
    </message>
    <message>
        <source>Clears buildings, networks, woods and rubble.</source>
        <translation>Rase bâtiments, réseaux, bois et gravats.</translation>
    </message>
    <message>
        <source>Water raises the value of the land around it.</source>
        <translation>L’eau augmente la valeur des terrains alentour.</translation>
    </message>
    <message>
        <source>Open land. Reclaims water from the shore, and blasts rock.</source>
        <translation>Terrain libre. Remblaie l’eau depuis la rive et fait sauter la roche.</translation>
    </message>
    <message>
        <source>Woods raise the value of the land around them.</source>
        <translation>Les bois augmentent la valeur des terrains alentour.</translation>
    </message>
    <message>
        <source>Open land, like grass.</source>
        <translation>Terrain libre, comme l’herbe.</translation>
    </message>
    <message>
        <source>Counts as nature, and is cleared by building on it.</source>
        <translation>Compte comme nature, et disparaît si l’on y construit.</translation>
    </message>
    <message>
        <source>Nothing can be built on rock.</source>
        <translation>On ne peut rien construire sur la roche.</translation>
    </message>
    <message>
        <source>−$%1</source>
        <comment>money</comment>
        <translation>−%1&#xa0;$</translation>
    </message>
    <message>
        <source>$%1</source>
        <comment>money</comment>
        <translation>%1&#xa0;$</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>That is only possible under Classic rules.</source>
        <translation>Ce n’est possible qu’avec les règles classiques.</translation>
    </message>
    <message>
        <source>A scenario&apos;s title can have at most %1 characters.</source>
        <translation>Le titre d’un scénario est limité à %1 caractères.</translation>
    </message>
    <message>
        <source>A briefing can have at most %1 characters.</source>
        <translation>Un briefing est limité à %1 caractères.</translation>
    </message>
    <message>
        <source>A scenario lasts from 1 to %1 years.</source>
        <translation>Un scénario dure de 1 à %1 ans.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 goals and %2 events.</source>
        <translation>Un scénario est limité à %1 objectifs et %2 événements.</translation>
    </message>
    <message>
        <source>A goal of the scenario is out of range.</source>
        <translation>Un objectif du scénario est hors limites.</translation>
    </message>
    <message>
        <source>An event must come after the scenario&apos;s start, and by its deadline.</source>
        <translation>Un événement doit survenir après le début du scénario, et au plus tard à son échéance.</translation>
    </message>
    <message>
        <source>One of its layers holds an impossible value.</source>
        <translation>L’une de ses couches contient une valeur impossible.</translation>
    </message>
    <message>
        <source>That cannot be built in this game.</source>
        <translation>Cela ne peut pas être construit dans ce jeu.</translation>
    </message>
    <message>
        <source>There is nothing new to build. Ground is only pasted in Edit mode.</source>
        <translation>Il n’y a rien de nouveau à construire. Le sol ne se colle qu’en mode Édition.</translation>
    </message>
    <message>
        <source>A city&apos;s name can have at most %1 characters.</source>
        <translation>Le nom d’une ville est limité à %1 caractères.</translation>
    </message>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>C’est au-delà du bord de la carte.</translation>
    </message>
    <message>
        <source>That cannot be built on water.</source>
        <translation>Cela ne peut pas être construit sur l’eau.</translation>
    </message>
    <message>
        <source>Something is in the way: %1.</source>
        <translation>Il y a un obstacle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only two networks can cross, on land, straight and at a right angle.</source>
        <translation>Seuls deux réseaux peuvent se croiser, sur terre, en ligne droite et à angle droit.</translation>
    </message>
    <message>
        <source>A bridge runs straight, and starts from the shore or another bridge.</source>
        <translation>Un pont est droit, et part de la rive ou d’un autre pont.</translation>
    </message>
    <message>
        <source>“%1” cannot be turned into “%2” in this game.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas devenir «&#xa0;%2&#xa0;» dans ce jeu.</translation>
    </message>
    <message>
        <source>Water can only be reclaimed next to land.</source>
        <translation>L’eau ne peut être remblayée qu’en bordure de terre.</translation>
    </message>
    <message>
        <source>This cannot be bulldozed: %1.</source>
        <translation>Impossible de raser ceci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That needs a rectangle of at least %1 × %1 cells.</source>
        <translation>Il faut un rectangle d’au moins %1 × %1 cases.</translation>
    </message>
    <message>
        <source>There is no room for a street there.</source>
        <translation>Il n’y a pas de place pour une rue ici.</translation>
    </message>
    <message>
        <source>“%1” is only available in Edit mode.</source>
        <translation>«&#xa0;%1&#xa0;» n’est disponible qu’en mode Édition.</translation>
    </message>
    <message>
        <source>This game has no “%1” tool.</source>
        <translation>Ce jeu n’a pas d’outil «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The new size is in cells, and must be at least the city’s %1 × %2.</source>
        <translation>La nouvelle taille est en cases, et doit au moins égaler celle de la ville, %1 × %2.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the script as UTF-8.</source>
        <translation>Cette ligne n’est pas du texte UTF-8. Enregistrez le script en UTF-8.</translation>
    </message>
    <message>
        <source>Time stands still in Edit mode. Put “mode play” first.</source>
        <translation>Le temps est figé en mode Édition. Mettez d’abord «&#xa0;mode play&#xa0;».</translation>
    </message>
    <message>
        <source>This line is too long.</source>
        <translation>Cette ligne est trop longue.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This line has the form: %1</source>
        <translation>Cette ligne doit être de la forme&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Bulldozer</translation>
    </message>
    <message>
        <source>Its value “%1” is not between %2 and %3.</source>
        <translation>Sa valeur «&#xa0;%1&#xa0;» n’est pas comprise entre %2 et %3.</translation>
    </message>
    <message>
        <source>Its value “%1” is missing or damaged.</source>
        <translation>Sa valeur «&#xa0;%1&#xa0;» est absente ou endommagée.</translation>
    </message>
    <message>
        <source>It uses the rules “%1”, which this version of Holm does not have.</source>
        <translation>Il utilise les règles «&#xa0;%1&#xa0;», que cette version de Holm ne connaît pas.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It is a SimCity 2000 city, which Holm cannot read.</source>
        <translation>C’est une ville de SimCity 2000, que Holm ne sait pas lire.</translation>
    </message>
    <message>
        <source>It is a gzip file, such as the XML cities of MicropolisJ, which Holm cannot read.</source>
        <translation>C’est un fichier gzip, comme les villes XML de MicropolisJ, que Holm ne sait pas lire.</translation>
    </message>
    <message>
        <source>It is not a Holm city, and its size of %1 bytes is not that of a classic city.</source>
        <translation>Ce n’est pas une ville Holm, et sa taille de %1 octets n’est pas celle d’une ville classique.</translation>
    </message>
    <message>
        <source>Its header is not that of a classic city.</source>
        <translation>Son en-tête n’est pas celui d’une ville classique.</translation>
    </message>
    <message>
        <source>The map was set in water, to make it %1 × %2.</source>
        <translation>La carte a été entourée d’eau pour atteindre %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of sand became bare land.</source>
        <translation>
            <numerusform>%n case de sable est devenue du terrain nu.</numerusform>
            <numerusform>%n cases de sable sont devenues du terrain nu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of marsh and rock became forest.</source>
        <translation>
            <numerusform>%n case de marais ou de roche est devenue de la forêt.</numerusform>
            <numerusform>%n cases de marais ou de roche sont devenues de la forêt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) on damaged lots had no room.</source>
        <translation>
            <numerusform>%n maison sur des parcelles endommagées n’a pas trouvé de place.</numerusform>
            <numerusform>%n maisons sur des parcelles endommagées n’ont pas trouvé de place.</numerusform>
        </translation>
    </message>
    <message>
        <source>The funds were lowered to %1.</source>
        <translation>Les fonds ont été ramenés à %1.</translation>
    </message>
    <message>
        <source>The year was lowered to %1.</source>
        <translation>L’année a été ramenée à %1.</translation>
    </message>
    <message>
        <source>The scenario was left out.</source>
        <translation>Le scénario a été omis.</translation>
    </message>
    <message>
        <source>A .cty file can only hold a city with Classic rules.</source>
        <translation>Un fichier .cty ne peut contenir qu’une ville aux règles classiques.</translation>
    </message>
    <message>
        <source>A .cty file holds at most %1 × %2 cells, and this map has %3 × %4.</source>
        <translation>Un fichier .cty contient au plus %1 × %2 cases, et cette carte en a %3 × %4.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>All services start at full funding.</source>
        <translation>Tous les services démarrent entièrement financés.</translation>
    </message>
    <message>
        <source>It has the size of a classic city, but does not hold a map.</source>
        <translation>Il a la taille d’une ville classique, mais ne contient pas de carte.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged or overlapping building(s) kept working.</source>
        <translation>
            <numerusform>%n bâtiment endommagé ou superposé reste en service.</numerusform>
            <numerusform>%n bâtiments endommagés ou superposés restent en service.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) from an extended tile set became churches.</source>
        <translation>
            <numerusform>%n bâtiment d’un jeu de tuiles étendu est devenu une église.</numerusform>
            <numerusform>%n bâtiments d’un jeu de tuiles étendu sont devenus des églises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of missing buildings became wire or rubble.</source>
        <translation>
            <numerusform>%n case de bâtiments manquants est devenue du câble ou des gravats.</numerusform>
            <numerusform>%n cases de bâtiments manquants sont devenues du câble ou des gravats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown tile(s) became bare land.</source>
        <translation>
            <numerusform>%n tuile inconnue est devenue du terrain nu.</numerusform>
            <numerusform>%n tuiles inconnues sont devenues du terrain nu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Closed %n open drawbridge(s).</source>
        <translation>
            <numerusform>%n pont basculant a été refermé.</numerusform>
            <numerusform>%n ponts basculants ont été refermés.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Il dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Il est tronqué.</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>Il est endommagé&#xa0;: son contenu ne correspond pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>Décompressé, il dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>It is in format version %1, from a newer Holm. This one reads up to version %2.</source>
        <translation>Il est au format version %1, d’un Holm plus récent. Celui-ci lit jusqu’à la version %2.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something unknown.</source>
        <translation>La case %1, %2 contient un élément inconnu.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something that its ground cannot carry.</source>
        <translation>La case %1, %2 contient un élément que son sol ne peut pas porter.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds an impossible mix of networks.</source>
        <translation>La case %1, %2 contient un mélange de réseaux impossible.</translation>
    </message>
    <message>
        <source>Cell %1, %2 has an impossible level.</source>
        <translation>La case %1, %2 a un niveau impossible.</translation>
    </message>
    <message>
        <source>Cell %1, %2 is part of a building that is not there.</source>
        <translation>La case %1, %2 fait partie d’un bâtiment absent.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Câble</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Parc</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Radiations</translation>
    </message>
    <message>
        <source>Residential</source>
        <translation>Résidentiel</translation>
    </message>
    <message>
        <source>Commercial</source>
        <translation>Commercial</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>Industriel</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hôpital</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Église</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Commissariat</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Caserne</translation>
    </message>
    <message>
        <source>Coal plant</source>
        <translation>Thermique</translation>
    </message>
    <message>
        <source>Nuclear plant</source>
        <translation>Nucléaire</translation>
    </message>
    <message>
        <source>Seaport</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aéroport</translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Crossing: %1 and %2</source>
        <translation>Croisement&#xa0;: %1 et %2</translation>
    </message>
    <message>
        <source>%1 over water</source>
        <translation>%1 sur l’eau</translation>
    </message>
    <message>
        <source>That can only be done in Edit mode.</source>
        <translation>Ce n’est possible qu’en mode Édition.</translation>
    </message>
    <message>
        <source>Your first town</source>
        <translation>Votre première ville</translation>
    </message>
    <message>
        <source>A quiet island, one road, and money in the bank. Learn the game in five minutes: each step ticks itself off as you do it.</source>
        <translation>Une île paisible, une route et de l’argent en banque. Apprenez le jeu en cinq minutes&#xa0;: chaque étape se coche dès que vous l’accomplissez.</translation>
    </message>
    <message>
        <source>Nothing ever happens</source>
        <translation>Il ne se passe jamais rien</translation>
    </message>
    <message>
        <source>Drowsby has not changed in twenty years, taxes are high, and the young leave on the first train. There is land to spare. Make it a city worth staying in.</source>
        <translation>Drowsby n’a pas changé en vingt ans, les impôts sont lourds et les jeunes partent par le premier train. La place ne manque pas. Faites-en une ville où l’on a envie de rester.</translation>
    </message>
    <message>
        <source>The ground moves</source>
        <translation>La terre tremble</translation>
    </message>
    <message>
        <source>The dogs of Santa Brisa have howled all week, and the city has no fire brigade. When the shaking stops, contain the fires, mend the power lines and rebuild.</source>
        <translation>Les chiens de Santa Brisa ont hurlé toute la semaine, et la ville n’a pas de pompiers. Après les secousses, maîtrisez les incendies, réparez les lignes et reconstruisez.</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>Embouteillages</translation>
    </message>
    <message>
        <source>Bruckfeld tore up its railways to make room for the car, and now nobody moves at all. Trips by rail make no traffic. Clear the streets without emptying the city.</source>
        <translation>Bruckfeld a arraché ses voies ferrées pour faire place à la voiture, et plus personne n’avance. Le rail ne crée pas de trafic. Dégagez les rues sans vider la ville.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Vague de crimes</translation>
    </message>
    <message>
        <source>The mills of Ironvale are failing, the police budget is cut to the bone, and nobody goes out after dark. Crime thrives on cheap, crowded land far from a station. Win the streets back.</source>
        <translation>Les usines d’Ironvale périclitent, le budget de la police est réduit à rien et personne ne sort plus le soir. Le crime prospère dans les quartiers pauvres et surpeuplés, loin des commissariats. Reprenez la rue.</translation>
    </message>
    <message>
        <source>It came from the bay</source>
        <translation>La chose de la baie</translation>
    </message>
    <message>
        <source>Something in the bay has had enough of Kurohama&apos;s smoke. It will come ashore three times, and make for the dirtiest place in town. Keep the lights on, and come back larger than before.</source>
        <translation>Dans la baie, quelque chose en a assez des fumées de Kurohama. La créature viendra trois fois à terre, droit vers le lieu le plus sale de la ville. Maintenez le courant, et revenez plus grand qu’avant.</translation>
    </message>
    <message>
        <source>The alarms are ringing at Cape Ember&apos;s only power plant, and it is too late to shut it down. The fallout will outlast you. Bring back the power, and build anew on clean land.</source>
        <translation>Les alarmes retentissent dans l’unique centrale de Cape Ember, et il est trop tard pour l’arrêter. Les retombées vous survivront. Rétablissez le courant et rebâtissez sur un sol sain.</translation>
    </message>
    <message>
        <source>High water</source>
        <translation>La montée des eaux</translation>
    </message>
    <message>
        <source>The sea is rising, and Veenhaven lies low. Floods will come every second year, three times in all. Mend what they take, and build inland for the families who are leaving the coast.</source>
        <translation>La mer monte, et Veenhaven est bien basse. Les inondations viendront tous les deux ans, trois fois en tout. Réparez les dégâts et bâtissez dans les terres pour les familles qui quittent la côte.</translation>
    </message>
    <message>
        <source>Dullsville</source>
        <translation>Dullsville</translation>
    </message>
    <message>
        <source>A small town with little money and less ambition. Make it a metropolis.</source>
        <translation>Une petite ville qui a peu d’argent et encore moins d’ambition. Faites-en une métropole.</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>San Francisco</translation>
    </message>
    <message>
        <source>A great earthquake is weeks away. Fight the fires that follow it, then rebuild.</source>
        <translation>Un grand séisme frappera dans quelques semaines. Combattez les incendies qui suivront, puis reconstruisez.</translation>
    </message>
    <message>
        <source>Hamburg</source>
        <translation>Hambourg</translation>
    </message>
    <message>
        <source>Bombs will fall all year. Hold back the flames, and raise the city from its ruins.</source>
        <translation>Les bombes tomberont toute l’année. Contenez les flammes et relevez la ville de ses ruines.</translation>
    </message>
    <message>
        <source>Bern</source>
        <translation>Berne</translation>
    </message>
    <message>
        <source>Cars choke the streets of the capital. Give its people another way to travel.</source>
        <translation>Les voitures étouffent les rues de la capitale. Offrez à ses habitants un autre moyen de transport.</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokyo</translation>
    </message>
    <message>
        <source>A monster is wading ashore. Repair what it tramples, and keep the people&apos;s trust.</source>
        <translation>Un monstre approche du rivage. Réparez ce qu’il piétine et gardez la confiance des habitants.</translation>
    </message>
    <message>
        <source>Detroit</source>
        <translation>Détroit</translation>
    </message>
    <message>
        <source>The factories are closing and crime has the run of the city. Make it safe again.</source>
        <translation>Les usines ferment et le crime règne sur la ville. Ramenez-y la sécurité.</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>Boston</translation>
    </message>
    <message>
        <source>A reactor is about to fail. Restore the power, and build around the poisoned land.</source>
        <translation>Un réacteur va lâcher. Rétablissez le courant et bâtissez autour des terres contaminées.</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>Rio de Janeiro</translation>
    </message>
    <message>
        <source>Warmer seas are flooding the coast. Keep the city working while the water comes and goes.</source>
        <translation>La mer se réchauffe et inonde la côte. Faites tourner la ville tandis que l’eau va et vient.</translation>
    </message>
    <message>
        <source>Zone for homes</source>
        <translation>Zonez des logements</translation>
    </message>
    <message>
        <source>Pick the Residential tool, and drag out four zones on each side of the road, from its left end. You mark the land, and people build on it.</source>
        <translation>Prenez l’outil Résidentiel et tracez quatre zones de chaque côté de la route, en partant de la gauche. Vous délimitez le terrain, les habitants y bâtissent.</translation>
    </message>
    <message>
        <source>Zone for shops</source>
        <translation>Zonez des commerces</translation>
    </message>
    <message>
        <source>Put commercial zones by the road, next to the homes. The red marks mean that there is no power yet; that comes soon.</source>
        <translation>Placez des zones commerciales le long de la route, près des logements. Les marques rouges signalent l’absence de courant&#xa0;; il arrive bientôt.</translation>
    </message>
    <message>
        <source>Zone for industry</source>
        <translation>Zonez de l’industrie</translation>
    </message>
    <message>
        <source>People come for work. Industry pollutes, so put it further along the road.</source>
        <translation>On vient pour le travail. L’industrie pollue&#xa0;: placez-la plus loin sur la route.</translation>
    </message>
    <message>
        <source>Build a power plant</source>
        <translation>Construisez une centrale</translation>
    </message>
    <message>
        <source>A coal plant can power some 70 zones. It smokes, so keep it by the industry.</source>
        <translation>Une centrale thermique alimente environ 70 zones. Elle fume&#xa0;: gardez-la près de l’industrie.</translation>
    </message>
    <message>
        <source>Power every zone</source>
        <translation>Alimentez chaque zone</translation>
    </message>
    <message>
        <source>Buildings that touch pass power on. Drag wires over the gaps and across the road, until no red mark is left.</source>
        <translation>Les bâtiments qui se touchent se transmettent le courant. Tirez des câbles dans les vides et en travers de la route, jusqu’à effacer toute marque rouge.</translation>
    </message>
    <message>
        <source>Give every zone a road</source>
        <translation>Desservez chaque zone</translation>
    </message>
    <message>
        <source>A zone needs a road along one of its sides, joined to the others.</source>
        <translation>Une zone doit border une route, reliée aux autres.</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>Laissez filer le temps</translation>
    </message>
    <message>
        <source>Start the clock and watch people move in. The three bars at the top show which zones are in demand.</source>
        <translation>Lancez l’horloge et regardez les habitants arriver. Les trois barres du haut indiquent les zones demandées.</translation>
    </message>
    <message>
        <source>Build a police station</source>
        <translation>Construisez un commissariat</translation>
    </message>
    <message>
        <source>Crime follows people. Put a station by the road among the homes; its upkeep comes out of the yearly taxes.</source>
        <translation>Le crime suit la population. Placez un commissariat au bord de la route, parmi les logements&#xa0;; les impôts annuels paient son entretien.</translation>
    </message>
    <message>
        <source>Lay a new street</source>
        <translation>Tracez une nouvelle rue</translation>
    </message>
    <message>
        <source>The town needs room. Drag a road out from the first one, and leave space for zones on both sides.</source>
        <translation>La ville a besoin de place. Tirez une route depuis la première, en laissant de quoi zoner des deux côtés.</translation>
    </message>
    <message>
        <source>Keep growing</source>
        <translation>Continuez à grandir</translation>
    </message>
    <message>
        <source>Zone more of what the bars ask for, and speed up the clock. Parks draw people in. If a zone stays empty, the Inspect tool says why.</source>
        <translation>Zonez ce que les barres réclament et accélérez l’horloge. Les parcs attirent du monde. Si une zone reste vide, l’outil Inspecter vous dit pourquoi.</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <extracomment>A goal, such as &quot;Population above 2,000&quot; or &quot;Crime below 60&quot;.</extracomment>
        <translation>%1 au-dessus de %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 en dessous de %2</translation>
    </message>
    <message numerus="yes">
        <source>Within %n year(s): %1</source>
        <extracomment>%1 is a list of goals, such as &quot;Crime below 60 · Population above 2,000&quot;.</extracomment>
        <translation>
            <numerusform>En %n an au plus&#xa0;: %1</numerusform>
            <numerusform>En %n ans au plus&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s): %1</source>
        <translation>
            <numerusform>Après %n an&#xa0;: %1</numerusform>
            <numerusform>Après %n ans&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) left</source>
        <translation>
            <numerusform>Encore %n mois</numerusform>
            <numerusform>Encore %n mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) left</source>
        <translation>
            <numerusform>Encore %n an</numerusform>
            <numerusform>Encore %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>No map with room for a town fits these settings. Try another share of water, less rock or a larger map.</source>
        <translation>Avec ces réglages, aucune carte n’a de place pour une ville. Essayez une autre part d’eau, moins de roche ou une carte plus grande.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3 for this map.</source>
        <translation>«&#xa0;%1&#xa0;» doit aller de %2 à %3 pour cette carte.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Île</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Continent</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plaine</translation>
    </message>
    <message>
        <source>Each side of a map must be from %1 to %2 cells, and this is %3 × %4.</source>
        <translation>Chaque côté d’une carte doit mesurer de %1 à %2 cases, et celle-ci fait %3 × %4.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Rivières</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The hall of fame does not take free towns.</source>
        <translation>Le palmarès n’accepte pas les bourgs libres.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with undo or rewind.</source>
        <translation>Le palmarès n’accepte pas les parties avec annulation ou retour en arrière.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with hints or the solver.</source>
        <translation>Le palmarès n’accepte pas les parties avec indices ou solveur.</translation>
    </message>
    <message>
        <source>The hall of fame does not take edited games.</source>
        <translation>Le palmarès n’accepte pas les parties modifiées.</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Meilleur possible</translation>
    </message>
    <message>
        <source>No new building would help. Demolishing or reclaiming might.</source>
        <translation>Aucun nouveau bâtiment n’aiderait. Démolir ou remblayer, peut-être.</translation>
    </message>
    <message>
        <source>Build nothing more: no building would raise the final score.</source>
        <translation>Ne construisez plus&#xa0;: aucun bâtiment n’améliorerait le score final.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n tick(s), until %2. Then build: %1.</source>
        <translation>
            <numerusform>Attendez %n tour, jusqu’en %2. Puis construisez&#xa0;: %1.</numerusform>
            <numerusform>Attendez %n tours, jusqu’en %2. Puis construisez&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the marked cell, and build: %1.</source>
        <translation>Allez à la case marquée et construisez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Build now: %1.</source>
        <translation>Construisez maintenant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is a good guess: it leads to %1 people in %2.</source>
        <translation>C’est une bonne piste&#xa0;: elle mène à %1 habitants en %2.</translation>
    </message>
    <message>
        <source>The best play by keyboard from here leads to %1 people in %2.</source>
        <translation>D’ici, le meilleur jeu au clavier mène à %1 habitants en %2.</translation>
    </message>
    <message>
        <source>The best play by mouse from here leads to %1 people in %2.</source>
        <translation>D’ici, le meilleur jeu à la souris mène à %1 habitants en %2.</translation>
    </message>
    <message>
        <source>position %1 (line %2, column %3)</source>
        <translation>la position %1 (ligne %2, colonne %3)</translation>
    </message>
    <message>
        <source>“%1” at %2 is not a key. Use q, a, o and p to move, r, c, i and e to build, and a full stop to wait.</source>
        <translation>«&#xa0;%1&#xa0;» à %2 n’est pas une touche. Utilisez q, a, o et p pour vous déplacer, r, c, i et e pour construire, et un point pour attendre.</translation>
    </message>
    <message>
        <source>The key at %1 comes after the game&apos;s last tick.</source>
        <translation>La touche à %1 vient après le dernier tour de la partie.</translation>
    </message>
    <message>
        <source>“%1” at %2 does nothing in this game: such a key only passes a tick.</source>
        <translation>«&#xa0;%1&#xa0;» à %2 est sans effet dans ce jeu&#xa0;: une telle touche ne fait que passer un tour.</translation>
    </message>
    <message>
        <source>The file holds no keys.</source>
        <translation>Le fichier ne contient aucune touche.</translation>
    </message>
    <message>
        <source>Nobody moves in until the town has a power plant.</source>
        <translation>Personne n’emménage tant que le bourg n’a pas de centrale.</translation>
    </message>
    <message>
        <source>The town is in balance, and growing.</source>
        <translation>Le bourg est équilibré, et grandit.</translation>
    </message>
    <message>
        <source>The town is out of balance, and cannot grow.</source>
        <translation>Le bourg est déséquilibré, et ne peut pas grandir.</translation>
    </message>
    <message>
        <source>The town has passed 20,000 people, and now pays tax every year.</source>
        <translation>Le bourg a dépassé 20&#xa0;000 habitants, et paie désormais l’impôt chaque année.</translation>
    </message>
    <message>
        <source>With no people and no money, this game cannot be won.</source>
        <translation>Sans habitants ni argent, cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>An order was dropped: its cell or its money was gone.</source>
        <translation>Un ordre a été abandonné&#xa0;: sa case ou son argent n’était plus disponible.</translation>
    </message>
    <message>
        <source>It is the year 2000: the century is over.</source>
        <translation>C’est l’an 2000&#xa0;: le siècle est terminé.</translation>
    </message>
    <message>
        <source>The town is most short of homes.</source>
        <translation>Le bourg manque surtout de logements.</translation>
    </message>
    <message>
        <source>The town is most short of shops.</source>
        <translation>Le bourg manque surtout de commerces.</translation>
    </message>
    <message>
        <source>The town is most short of industry.</source>
        <translation>Le bourg manque surtout d’industrie.</translation>
    </message>
    <message>
        <source>The town is most short of power plants.</source>
        <translation>Le bourg manque surtout de centrales.</translation>
    </message>
    <message>
        <source>Start with a power plant, an industry, a shop and two homes.</source>
        <translation>Commencez par une centrale, une usine, un commerce et deux logements.</translation>
    </message>
    <message>
        <source>The balance is perfect.</source>
        <translation>L’équilibre est parfait.</translation>
    </message>
    <message>
        <source>Growth with one more: %1</source>
        <translation>Croissance avec un de plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>At most %1 orders can wait for their turn.</source>
        <translation>Au plus %1 ordres peuvent attendre leur tour.</translation>
    </message>
    <message>
        <source>The game ends in the year 2000, so there is no time left for that.</source>
        <translation>La partie se termine en l’an 2000&#xa0;: il ne reste plus assez de temps.</translation>
    </message>
    <message>
        <source>That is only possible in a free town, or in Edit mode.</source>
        <translation>Ce n’est possible que dans un bourg libre, ou en mode Édition.</translation>
    </message>
    <message>
        <source>The cell at %1, %2 is already taken.</source>
        <translation>La case %1, %2 est déjà occupée.</translation>
    </message>
    <message>
        <source>The town can pay for only %1 of these.</source>
        <translation>Le bourg ne peut en payer que %1.</translation>
    </message>
    <message>
        <source>%1: weight %2, against a target of %3</source>
        <translation>%1&#xa0;: poids de %2, pour une cible de %3</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>Alimenté</translation>
    </message>
    <message numerus="yes">
        <source>One plant powers the whole town. It has %n plant(s).</source>
        <translation>
            <numerusform>Une seule centrale alimente tout le bourg. Il a %n centrale.</numerusform>
            <numerusform>Une seule centrale alimente tout le bourg. Il a %n centrales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Trop peu</translation>
    </message>
    <message>
        <source>Too many</source>
        <translation>Trop</translation>
    </message>
    <message>
        <source>The imbalance is %1. The town grows while it is under 0.5.</source>
        <translation>Le déséquilibre est de %1. Le bourg grandit tant qu’il est inférieur à 0,5.</translation>
    </message>
    <message>
        <source>Where a building stands makes no difference: only the mix counts.</source>
        <translation>L’emplacement d’un bâtiment est sans effet&#xa0;: seules les proportions comptent.</translation>
    </message>
    <message>
        <source>Buildings of this kind</source>
        <translation>Bâtiments de ce type</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>Leur poids</translation>
    </message>
    <message>
        <source>Target weight</source>
        <translation>Poids cible</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>Croissance par an</translation>
    </message>
    <message>
        <source>No growth without a plant</source>
        <translation>Pas de croissance sans centrale</translation>
    </message>
    <message>
        <source>Growth a year: %1 → %2</source>
        <translation>Croissance par an&#xa0;: %1 → %2</translation>
    </message>
    <message>
        <source>One of its waiting orders is impossible.</source>
        <translation>L’un de ses ordres en attente est impossible.</translation>
    </message>
    <message>
        <source>Homes. The perfect mix has 5 in every 14 buildings.</source>
        <translation>Logements. L’idéal est de 5 bâtiments sur 14.</translation>
    </message>
    <message>
        <source>Shops. The perfect mix has 4 in every 14 buildings.</source>
        <translation>Commerces. L’idéal est de 4 bâtiments sur 14.</translation>
    </message>
    <message>
        <source>Industry. The perfect mix has 3 in every 14 buildings.</source>
        <translation>Industrie. L’idéal est de 3 bâtiments sur 14.</translation>
    </message>
    <message>
        <source>Power. The perfect mix has 2 in every 14 buildings.</source>
        <translation>Énergie. L’idéal est de 2 bâtiments sur 14.</translation>
    </message>
    <message>
        <source>Takes away a building, and its weight.</source>
        <translation>Supprime un bâtiment, et son poids.</translation>
    </message>
    <message>
        <source>Reclaims the sea beside land.</source>
        <translation>Remblaie la mer en bordure de terre.</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Bourg</translation>
    </message>
    <message>
        <source>Paints this ground.</source>
        <translation>Peint ce sol.</translation>
    </message>
    <message>
        <source>$%1M</source>
        <translation>%1&#xa0;M$</translation>
    </message>
    <message>
        <source>That is only possible under Town rules.</source>
        <translation>Ce n’est possible qu’avec les règles Bourg.</translation>
    </message>
    <message>
        <source>Best game by keyboard</source>
        <translation>Meilleure partie au clavier</translation>
    </message>
    <message>
        <source>Best game by mouse</source>
        <translation>Meilleure partie à la souris</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>The futures that you left by playing on from the past.</source>
        <translation>Les futurs que vous avez quittés en rejouant depuis le passé.</translation>
    </message>
    <message>
        <source>The old future is kept as “%1”.</source>
        <translation>L’ancien futur est conservé sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Return to This Branch</source>
        <translation>Revenir à cette branche</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>Renommer la branche</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” has not been saved. Drop it for good?</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistrée. La supprimer définitivement&#xa0;?</translation>
    </message>
    <message>
        <source>Save Branch</source>
        <translation>Enregistrer la branche</translation>
    </message>
    <message>
        <source>Holm city</source>
        <translation>Ville Holm</translation>
    </message>
    <message>
        <source>These branches are not saved. Save them before you leave?</source>
        <translation>Ces branches ne sont pas enregistrées. Les enregistrer avant de partir&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Choose what to show in the legend.</source>
        <translation>Choisissez dans la légende ce qu’il faut afficher.</translation>
    </message>
    <message>
        <source>These rules keep no such figures.</source>
        <translation>Ces règles ne tiennent pas ces chiffres.</translation>
    </message>
    <message>
        <source>The chart fills in as the city runs.</source>
        <translation>Le graphique se remplit au fil du temps.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Scroll over the chart to zoom, and drag it to pan.</source>
        <translation>Utilisez la molette pour zoomer, et faites glisser le graphique pour le déplacer.</translation>
    </message>
    <message>
        <source>Forecast…</source>
        <translation>Prévision…</translation>
    </message>
    <message>
        <source>Clear the Forecast</source>
        <translation>Effacer la prévision</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>See where the city is heading, or try several tax rates.</source>
        <translation>Voyez où va la ville, ou essayez plusieurs taux d’impôt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>This city</source>
        <translation>Cette ville</translation>
    </message>
    <message>
        <source>Add saved cities and branches to the charts.</source>
        <translation>Ajoutez aux courbes des villes enregistrées et des branches.</translation>
    </message>
    <message>
        <source>Compare with a Saved City…</source>
        <translation>Comparer à une ville enregistrée…</translation>
    </message>
    <message>
        <source>Compare with the Best Town Game</source>
        <translation>Comparer à la meilleure partie Bourg</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Ne plus comparer</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Superposées</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Align by Date</source>
        <translation>Aligner par date</translation>
    </message>
    <message>
        <source>Align by Years Since the Start</source>
        <translation>Aligner par années écoulées</translation>
    </message>
    <message>
        <source>“%1” was left out: up to five cities can be compared with yours.</source>
        <translation>«&#xa0;%1&#xa0;» a été omise&#xa0;: vous pouvez comparer jusqu’à cinq villes à la vôtre.</translation>
    </message>
    <message>
        <source>Best Town game</source>
        <translation>Meilleure partie Bourg</translation>
    </message>
    <message>
        <source>Random disasters</source>
        <translation>Catastrophes aléatoires</translation>
    </message>
    <message>
        <source>Plays copies of your city with different luck. The dashed line is the median, and eight runs in ten fall within the band.</source>
        <translation>Joue des copies de votre ville avec des hasards différents. Les tirets marquent la médiane, et huit simulations sur dix restent dans la bande.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Valeur %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Years ahead:</source>
        <translation>Années à venir&#xa0;:</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Simulations&#xa0;:</translation>
    </message>
    <message>
        <source>Vary:</source>
        <translation>Faire varier&#xa0;:</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>Valeurs&#xa0;:</translation>
    </message>
    <message>
        <source>Show or hide “%1”</source>
        <translation>Afficher ou masquer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Show or hide disasters ▲, tax changes ◆ and large builds ■</source>
        <translation>Afficher ou masquer les catastrophes ▲, changements d’impôt ◆ et grands travaux ■</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Years played</source>
        <translation>Années jouées</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Année %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, on an axis.</extracomment>
        <translation>%1&#xa0;k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, on an axis.</extracomment>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Drag to look at any month since you opened the city.</source>
        <translation>Faites glisser pour revoir n’importe quel mois depuis l’ouverture de la ville.</translation>
    </message>
    <message>
        <source>Taxes and spending</source>
        <translation>Impôts et dépenses</translation>
    </message>
    <message>
        <source>Sector shares</source>
        <translation>Parts des secteurs</translation>
    </message>
    <message>
        <source>Living conditions</source>
        <translation>Conditions de vie</translation>
    </message>
    <message>
        <source>Rewind a Year</source>
        <translation>Reculer d’un an</translation>
    </message>
    <message>
        <source>Time-Lapse</source>
        <translation>Accéléré</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Retour au présent</translation>
    </message>
    <message>
        <source>Looking loses nothing. If you play on from the past, the old future is kept as a branch.</source>
        <translation>Regarder ne fait rien perdre. Si vous rejouez depuis le passé, l’ancien futur devient une branche.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Shape an island. Grow a city.</source>
        <translation>Façonnez une île. Bâtissez une ville.</translation>
    </message>
    <message>
        <source>Holm is free software under the GNU General Public License, version 3 only (GPL-3.0-only). It comes with no warranty.</source>
        <translation>Holm est un logiciel libre sous licence publique générale GNU, version 3 uniquement (GPL-3.0-only). Il est fourni sans aucune garantie.</translation>
    </message>
    <message>
        <source>The Classic rules follow Will Wright&apos;s city builder of 1989. The Town rules follow Sim Town, by Digital Prawn with Einar Saukas. Holm has no tie to their makers, and its code and art are its own.</source>
        <translation>Les règles classiques suivent le jeu de construction de villes de Will Wright (1989). Les règles Bourg suivent Sim Town, de Digital Prawn avec Einar Saukas. Holm n’a aucun lien avec leurs auteurs&#xa0;; son code et ses graphismes lui sont propres.</translation>
    </message>
    <message>
        <source>Built with Qt %1 and Zstandard.</source>
        <translation>Réalisé avec Qt %1 et Zstandard.</translation>
    </message>
    <message>
        <source>About Holm</source>
        <translation>À propos de Holm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Rechercher dans la page</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage. Les traductions sont l’œuvre d’un modèle de langage.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Arrows, Space, right drag</source>
        <translation>Flèches, Espace, glisser (clic droit)</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Molette, pincement</translation>
    </message>
    <message>
        <source>Use the tool at the keyboard cursor</source>
        <translation>Utiliser l’outil au curseur du clavier</translation>
    </message>
    <message>
        <source>Streets with zones; the other corner</source>
        <translation>Rues avec les zones&#xa0;; l’autre angle</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Maj et glisser</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Annuler un tracé</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>L’enregistrement automatique a échoué. %1</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Ouverture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Imported “%1”, with these changes:</source>
        <translation>«&#xa0;%1&#xa0;» a été importé, avec ces changements&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or window. Replacing it would lose those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme ou une autre fenêtre. Le remplacer ferait perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Save City</source>
        <translation>Enregistrer la ville</translation>
    </message>
    <message>
        <source>The city was not saved.</source>
        <translation>La ville n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été enregistré.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été exporté.</translation>
    </message>
    <message>
        <source>Exported “%1”, with these changes:</source>
        <translation>«&#xa0;%1&#xa0;» a été exporté, avec ces changements&#xa0;:</translation>
    </message>
    <message>
        <source>Export Classic City</source>
        <translation>Exporter en ville classique</translation>
    </message>
    <message>
        <source>Classic city</source>
        <translation>Ville classique</translation>
    </message>
    <message>
        <source>Classic city with a header, for the games of 1989</source>
        <translation>Ville classique avec en-tête, pour les jeux de 1989</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Villes &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Export Classic City…</source>
        <translation>E&amp;xporter en ville classique…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Exporter une &amp;image…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Open City</source>
        <translation>Ouvrir une ville</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>%1 · Population %2</source>
        <translation>%1 · %2 hab.</translation>
    </message>
    <message>
        <source>Holm did not close properly. It kept this city on %1.</source>
        <translation>Holm ne s’est pas fermé correctement. Il a conservé cette ville le %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>City Details</source>
        <translation>Détails de la ville</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln building(s)</source>
        <translation>
            <numerusform>%Ln bâtiment</numerusform>
            <numerusform>%Ln bâtiments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of road, rail or wire</source>
        <translation>
            <numerusform>%Ln case de route, de rail ou de câble</numerusform>
            <numerusform>%Ln cases de route, de rail ou de câble</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of land</source>
        <translation>
            <numerusform>%Ln case de terre</numerusform>
            <numerusform>%Ln cases de terre</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A harder city starts with less money, earns less and has more disasters.</source>
        <translation>Une ville plus difficile démarre avec moins d’argent, gagne moins et subit plus de catastrophes.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>Importer un terrain</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>One cell for each pixel: %1</source>
        <translation>Une case par pixel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stretch to this map: %1</source>
        <translation>Étirer à cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each pixel becomes the ground that is nearest in colour. Black and transparent are water, and white is grass.</source>
        <translation>Chaque pixel devient le sol de la couleur la plus proche. Le noir et le transparent donnent de l’eau, le blanc de l’herbe.</translation>
    </message>
    <message>
        <source>This removes:</source>
        <translation>Cela supprime&#xa0;:</translation>
    </message>
    <message>
        <source>This needs Edit mode, where time stands still and everything is free.</source>
        <translation>Il faut pour cela le mode Édition, où le temps est figé et tout est gratuit.</translation>
    </message>
    <message>
        <source>Switch to Edit Mode</source>
        <translation>Passer en mode Édition</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>Export Terrain</source>
        <translation>Exporter le terrain</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>Rien n’est construit ici.</translation>
    </message>
    <message>
        <source>Clear All That Is Built</source>
        <translation>Raser toutes les constructions</translation>
    </message>
    <message>
        <source>The land is clear. Undo brings the city back.</source>
        <translation>Le terrain est dégagé. Annulez pour retrouver la ville.</translation>
    </message>
    <message>
        <source>New City…</source>
        <translation>Nouvelle ville…</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>Redimensionner la carte…</translation>
    </message>
    <message>
        <source>Import Terrain…</source>
        <translation>Importer un terrain…</translation>
    </message>
    <message>
        <source>Export Terrain…</source>
        <translation>Exporter le terrain…</translation>
    </message>
    <message>
        <source>City Details…</source>
        <translation>Détails de la ville…</translation>
    </message>
    <message>
        <source>Seeds are planted</source>
        <translation>Les graines sont semées</translation>
    </message>
    <message>
        <source>They grow</source>
        <translation>Elles poussent</translation>
    </message>
    <message>
        <source>They fight for the borders</source>
        <translation>Elles se disputent les frontières</translation>
    </message>
    <message>
        <source>Rivers run to the sea</source>
        <translation>Les rivières gagnent la mer</translation>
    </message>
    <message>
        <source>Beaches and marsh form</source>
        <translation>Plages et marais se forment</translation>
    </message>
    <message>
        <source>Growing the land…</source>
        <translation>Création du terrain…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Zone the land, lay roads and power, and balance the budget.</source>
        <translation>Zonez, posez routes et câbles, et équilibrez le budget.</translation>
    </message>
    <message>
        <source>Keep four kinds of building in balance, on any land, without end.</source>
        <translation>Équilibrez quatre types de bâtiments, sur tout terrain, sans fin.</translation>
    </message>
    <message>
        <source>The ZX Spectrum game: one small island and a hundred years.</source>
        <translation>Le jeu du ZX Spectrum&#xa0;: une petite île et cent ans.</translation>
    </message>
    <message>
        <source>New City</source>
        <translation>Nouvelle ville</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Free town</source>
        <translation>Bourg libre</translation>
    </message>
    <message>
        <source>Original town</source>
        <translation>Bourg original</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Try other seeds.</source>
        <translation>Essayer d’autres graines.</translation>
    </message>
    <message>
        <source>Watch It Grow</source>
        <translation>Voir la genèse</translation>
    </message>
    <message>
        <source>See how this land comes about.</source>
        <translation>Voyez comment ce terrain prend forme.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Start in Edit mode</source>
        <translation>Commencer en mode Édition</translation>
    </message>
    <message>
        <source>Shape the land for free before you play.</source>
        <translation>Façonnez le terrain gratuitement avant de jouer.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same land.</source>
        <translation>La même graine et les mêmes réglages donnent toujours le même terrain.</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>No land is cut off.</source>
        <translation>Aucune terre n’est rognée.</translation>
    </message>
    <message>
        <source>This cuts off:</source>
        <translation>Cela rogne&#xa0;:</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>Nouvelles cases</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>The share of the map.</source>
        <translation>La part de la carte.</translation>
    </message>
    <message>
        <source>The share of the land.</source>
        <translation>La part des terres.</translation>
    </message>
    <message>
        <source>A larger map has more rivers than this.</source>
        <translation>Une carte plus grande a davantage de rivières.</translation>
    </message>
    <message>
        <source>Seeds that are further apart give broader woods and smoother coasts.</source>
        <translation>Des graines plus espacées donnent des bois plus vastes et des côtes plus douces.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>“%1” has %2 × %3 pixels, and a map has at most %4 cells a side.</source>
        <translation>«&#xa0;%1&#xa0;» fait %2 × %3 pixels, et une carte a au plus %4 cases de côté.</translation>
    </message>
    <message>
        <source>“%1” is not a PNG picture, or it is damaged.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une image PNG, ou est endommagé.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit Whole Map</source>
        <translation>Voir toute la carte</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Réinitialiser le zoom</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Press Enter for a cursor, move it with the arrow keys, and press Enter to use the tool.</source>
        <translation>Appuyez sur Entrée pour obtenir un curseur, déplacez-le avec les flèches, puis appuyez sur Entrée pour utiliser l’outil.</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Cliquez ou faites glisser pour déplacer la vue.</translation>
    </message>
    <message>
        <source>Click to see</source>
        <translation>Cliquez pour voir</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Nothing to report. Advice and news appear here as the city runs.</source>
        <translation>Rien à signaler. Conseils et nouvelles s’affichent ici au fil du temps.</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>An passé</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Prévu</translation>
    </message>
    <message>
        <source>Left unpaid</source>
        <translation>Impayé</translation>
    </message>
    <message>
        <source>A higher tax brings in more, and lowers demand.</source>
        <translation>Un impôt plus élevé rapporte davantage, mais réduit la demande.</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Underfunded roads and rails crumble.</source>
        <translation>Faute de crédits, routes et rails se dégradent.</translation>
    </message>
    <message>
        <source>Underfunded stations cover less ground.</source>
        <translation>Faute de crédits, les postes couvrent moins de terrain.</translation>
    </message>
    <message>
        <source>Pause at each budget</source>
        <translation>Pause à chaque budget</translation>
    </message>
    <message>
        <source>The money will not cover the next budget.</source>
        <translation>L’argent ne couvrira pas le prochain budget.</translation>
    </message>
    <message>
        <source>The money did not cover the last budget.</source>
        <translation>L’argent n’a pas couvert le dernier budget.</translation>
    </message>
    <message>
        <source>Raise the tax or lower the funding.</source>
        <translation>Augmentez l’impôt ou réduisez les crédits.</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Catastrophes</translation>
    </message>
    <message>
        <source>Random Disasters</source>
        <translation>Catastrophes aléatoires</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Popularité</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Next class above</source>
        <translation>Rang suivant après</translation>
    </message>
    <message>
        <source>Change in the year</source>
        <translation>Variation annuelle</translation>
    </message>
    <message>
        <source>Assessed value</source>
        <translation>Valeur estimée</translation>
    </message>
    <message>
        <source>Worst problems</source>
        <translation>Principaux problèmes</translation>
    </message>
    <message>
        <source>What made the score</source>
        <translation>Détail du score</translation>
    </message>
    <message>
        <source>A perfect city</source>
        <translation>Une ville parfaite</translation>
    </message>
    <message>
        <source>This year&apos;s rating</source>
        <translation>Note de l’année</translation>
    </message>
    <message>
        <source>Last year&apos;s score</source>
        <translation>Score de l’an passé</translation>
    </message>
    <message>
        <source>Score: the mean of the two</source>
        <translation>Score&#xa0;: moyenne des deux</translation>
    </message>
    <message>
        <source>Score, out of %1</source>
        <translation>Score, sur %1</translation>
    </message>
    <message>
        <source>%1 since last year</source>
        <translation>%1 depuis l’an passé</translation>
    </message>
    <message>
        <source>The people judge each January.</source>
        <translation>Les habitants jugent chaque janvier.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Odds in a week</source>
        <translation>Chances par semaine</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Essor</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Déclin</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Show the overlay that explains it</source>
        <translation>Afficher le calque qui l’explique</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, ligne %2</translation>
    </message>
    <message>
        <source>Click anything on the map with the Inspect tool to see how it is doing, and why.</source>
        <translation>Cliquez sur un élément de la carte avec l’outil Inspecter pour savoir comment il se porte, et pourquoi.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>The %1 most pressing</source>
        <translation>Les %1 plus urgentes</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s) in trouble</source>
        <translation>
            <numerusform>%n zone en difficulté</numerusform>
            <numerusform>%n zones en difficulté</numerusform>
        </translation>
    </message>
    <message>
        <source>Troubled Zones</source>
        <translation>Zones en difficulté</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose fewer pixels for each cell.</source>
        <translation>Une image de %1 × %2 pixels est trop grande. Choisissez moins de pixels par case.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Sandworm</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Move: mouse or arrows
Fire: click or Space
Pause: P
Full screen: Alt+Enter
Close: Esc</source>
        <translation>Bouger&#xa0;: souris ou flèches
Tirer&#xa0;: clic ou Espace
Pause&#xa0;: P
Plein écran&#xa0;: Alt+Entrée
Fermer&#xa0;: Échap</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>%1, %2 · population %3 · funds %4</source>
        <extracomment>A scenario&apos;s city, its year, its population and its funds.</extracomment>
        <translation>%1, %2 · %3 hab. · fonds&#xa0;: %4</translation>
    </message>
    <message>
        <source>&amp;Find the 1989 Scenarios…</source>
        <translation>&amp;Trouver les scénarios de 1989…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Install the micropolis-data package, or pick the folder with the files snro.111 to snro.888.</source>
        <translation>Installez le paquet micropolis-data, ou choisissez le dossier des fichiers snro.111 à snro.888.</translation>
    </message>
    <message>
        <source>From 1989</source>
        <translation>Ceux de 1989</translation>
    </message>
    <message>
        <source>That folder does not have the files snro.111 to snro.888.</source>
        <translation>Ce dossier ne contient pas les fichiers snro.111 à snro.888.</translation>
    </message>
    <message>
        <source>&amp;Win as soon as the goals are met</source>
        <translation>&amp;Gagner dès que les objectifs sont atteints</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>Enregistrer comme scénario</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>&amp;Briefing&#xa0;:</translation>
    </message>
    <message>
        <source>Goals:</source>
        <translation>Objectifs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>A&amp;nnées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Events:</source>
        <translation>É&amp;vénements&#xa0;:</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Aucun objectif</translation>
    </message>
    <message>
        <source>above</source>
        <translation>au-dessus de</translation>
    </message>
    <message>
        <source>below</source>
        <translation>en dessous de</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Objectif %1</translation>
    </message>
    <message>
        <source>Disaster</source>
        <translation>Catastrophe</translation>
    </message>
    <message>
        <source>Months after the start</source>
        <translation>Mois après le début</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Ajouter un événement</translation>
    </message>
    <message>
        <source>Remove this event</source>
        <translation>Retirer cet événement</translation>
    </message>
    <message>
        <source>Go to a zone that is still waiting.</source>
        <translation>Aller à une zone encore en attente.</translation>
    </message>
    <message>
        <source>Start the Clock</source>
        <translation>Lancer l’horloge</translation>
    </message>
    <message>
        <source>Pick this tool. It is also in the tool box on the left.</source>
        <translation>Prendre cet outil. Il est aussi dans la boîte à outils, à gauche.</translation>
    </message>
    <message>
        <source>Saved the scenario as “%1”. Open it to play.</source>
        <translation>Scénario enregistré sous «&#xa0;%1&#xa0;». Ouvrez-le pour y jouer.</translation>
    </message>
    <message>
        <source>Write Scenario</source>
        <translation>Écrire le scénario</translation>
    </message>
    <message>
        <source>S&amp;cenarios…</source>
        <translation>S&amp;cénarios…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>Enregistrer comme scé&amp;nario…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go back to the start of the scenario.</source>
        <translation>Revenir au début du scénario.</translation>
    </message>
    <message>
        <source>Leave the scenario and keep the city</source>
        <translation>Quitter le scénario et garder la ville</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Scénarios…</translation>
    </message>
    <message>
        <source>Pick another scenario.</source>
        <translation>Choisir un autre scénario.</translation>
    </message>
    <message>
        <source>The clock is stopped. Look around, then run it; you can build while it is paused.</source>
        <translation>L’horloge est arrêtée. Observez, puis lancez-la&#xa0;; on peut bâtir en pause.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up, and you fell short.</source>
        <translation>Le temps est écoulé, et l’objectif manqué.</translation>
    </message>
    <message>
        <source>Leave Scenario</source>
        <translation>Quitter le scénario</translation>
    </message>
    <message>
        <source>Go back to the present first.</source>
        <translation>Revenez d’abord au présent.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Bulldoze Selection</source>
        <translation>Raser la sélection</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Miroir vertical</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>Régénérer la sélection</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Options de l’outil</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Pinceau plus large</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Pinceau plus fin</translation>
    </message>
    <message>
        <source>Square Brush</source>
        <translation>Pinceau carré</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperser</translation>
    </message>
    <message>
        <source>Streets and Wires</source>
        <translation>Rues et câbles</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Largeur en cases</translation>
    </message>
    <message>
        <source>Add streets and wires</source>
        <translation>Avec rues et câbles</translation>
    </message>
    <message>
        <source>Hold Shift while you drag to do the opposite.</source>
        <translation>Maintenez Maj en faisant glisser pour faire l’inverse.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspecter</translation>
    </message>
    <message>
        <source>Click anything to see how it is doing, and why.</source>
        <translation>Cliquez sur un élément pour savoir comment il se porte, et pourquoi.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Drag over a district to copy it.</source>
        <translation>Faites glisser sur un quartier pour le copier.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click anything to take the tool that makes it.</source>
        <translation>Cliquez sur un élément pour prendre l’outil qui le crée.</translation>
    </message>
    <message>
        <source>Click to build what you copied.</source>
        <translation>Cliquez pour construire ce que vous avez copié.</translation>
    </message>
    <message>
        <source>Drag a rough course, and a river winds along it.</source>
        <translation>Esquissez un tracé, et une rivière y serpente.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Étendre</translation>
    </message>
    <message>
        <source>Spreads the ground that you start on into its neighbours.</source>
        <translation>Étend le sol de départ aux cases voisines.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Rounds off coasts and edges, and removes specks.</source>
        <translation>Arrondit les côtes et les lisières, et efface les points isolés.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publié</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>The final population, in thousands.</source>
        <translation>La population finale, en milliers.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Sim Town is a one-line ZX Spectrum game by Digital Prawn with Einar Saukas (2007).</source>
        <translation>Sim Town est un jeu ZX Spectrum d’une seule ligne, de Digital Prawn avec Einar Saukas (2007).</translation>
    </message>
    <message>
        <source>This game did not earn a new place.</source>
        <translation>Cette partie ne décroche pas de nouvelle place.</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>Your town</source>
        <translation>Votre bourg</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by keyboard.</source>
        <translation>%1 habitants en l’an 2000&#xa0;: %2 du meilleur résultat possible au clavier.</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by mouse.</source>
        <translation>%1 habitants en l’an 2000&#xa0;: %2 du meilleur résultat possible à la souris.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>Voir la meilleure partie</translation>
    </message>
    <message>
        <source>Go On as a Free Town</source>
        <translation>Continuer en bourg libre</translation>
    </message>
    <message>
        <source>Play past 2000, with demolition and reclaiming.</source>
        <translation>Jouez au-delà de 2000, avec démolition et remblai.</translation>
    </message>
    <message>
        <source>Final Score</source>
        <translation>Score final</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>New Town Game</source>
        <translation>Nouvelle partie Bourg</translation>
    </message>
    <message>
        <source>Sim Town: grow the largest town between 1900 and 2000.</source>
        <translation>Sim Town&#xa0;: bâtissez le plus grand bourg entre 1900 et 2000.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Shows the best next building. The game then cannot enter the hall of fame.</source>
        <translation>Montre le meilleur bâtiment à construire. La partie est alors exclue du palmarès.</translation>
    </message>
    <message>
        <source>Best Game</source>
        <translation>Meilleure partie</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Starts again in 1900, on an empty island.</source>
        <translation>Recommence en 1900, sur une île vide.</translation>
    </message>
    <message>
        <source>Final Score…</source>
        <translation>Score final…</translation>
    </message>
    <message>
        <source>Hall of Fame…</source>
        <translation>Palmarès…</translation>
    </message>
    <message>
        <source>By Keyboard</source>
        <translation>Au clavier</translation>
    </message>
    <message>
        <source>By Mouse</source>
        <translation>À la souris</translation>
    </message>
    <message>
        <source>From This Position</source>
        <translation>Depuis cette position</translation>
    </message>
    <message>
        <source>The town grows while its imbalance is under 0.5.</source>
        <translation>Le bourg grandit tant que son déséquilibre est inférieur à 0,5.</translation>
    </message>
    <message>
        <source>A larger town, in better balance, grows faster.</source>
        <translation>Un bourg plus grand et mieux équilibré grandit plus vite.</translation>
    </message>
    <message>
        <source>$1M once there are over 20,000 people, and $1M more for each 100,000.</source>
        <translation>1&#xa0;M$ au-delà de 20&#xa0;000 habitants, et 1&#xa0;M$ de plus par tranche de 100&#xa0;000.</translation>
    </message>
    <message>
        <source>The century is over. The score is %1.</source>
        <translation>Le siècle est terminé. Le score est de %1.</translation>
    </message>
    <message>
        <source>Next time, reach balance before the money runs out.</source>
        <translation>La prochaine fois, trouvez l’équilibre avant d’être à court d’argent.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>The solver is playing.</source>
        <translation>Le solveur joue.</translation>
    </message>
    <message>
        <source>Build or move to take over.</source>
        <translation>Construisez ou bougez pour reprendre la main.</translation>
    </message>
    <message>
        <source>After the waiting orders: imbalance %1, growth a year %2</source>
        <translation>Après les ordres en attente&#xa0;: déséquilibre %1, croissance par an %2</translation>
    </message>
    <message>
        <source>Arrows or Q A O P move, and R C I E build. Or pick a tool and click.</source>
        <translation>Flèches ou Q A O P pour bouger, R C I E pour bâtir. Ou prenez un outil et cliquez.</translation>
    </message>
    <message>
        <source>Tax a year</source>
        <translation>Impôt par an</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>As Fast as Possible</source>
        <translation>Vitesse maximale</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Unnamed city</source>
        <translation>Ville sans nom</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Edit mode: time stands still and everything is free.</source>
        <translation>Mode Édition&#xa0;: le temps est figé et tout est gratuit.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>Mode Édition</translation>
    </message>
    <message>
        <source>Stop time, shape the land and build for free.</source>
        <translation>Figez le temps, façonnez le terrain et construisez gratuitement.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>&amp;Ville</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Terrain</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Recent cities</source>
        <translation>Villes récentes</translation>
    </message>
    <message>
        <source>New Island</source>
        <translation>Nouvelle île</translation>
    </message>
    <message>
        <source>Start from bare land</source>
        <translation>Partir d’une terre vierge</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>A saved city, or a classic one</source>
        <translation>Une ville enregistrée ou classique</translation>
    </message>
    <message>
        <source>A guided first town, and challenges</source>
        <translation>Une ville guidée, et des défis</translation>
    </message>
    <message>
        <source>Town Game</source>
        <translation>Partie Bourg</translation>
    </message>
    <message>
        <source>Four buildings, a hundred years</source>
        <translation>Quatre bâtiments, cent ans</translation>
    </message>
    <message>
        <source>Explore This City</source>
        <translation>Explorer cette ville</translation>
    </message>
    <message>
        <source>Play with a copy of it</source>
        <translation>Jouer sur une copie</translation>
    </message>
    <message>
        <source>An earthquake has struck. Bulldoze around the fires, and mend the power lines.</source>
        <translation>La terre a tremblé. Rasez autour des incendies et réparez les lignes.</translation>
    </message>
    <message>
        <source>So many zones will need rail: it carries trips with no traffic.</source>
        <translation>Avec autant de zones, il faudra du rail&#xa0;: il assure les trajets sans créer de trafic.</translation>
    </message>
    <message>
        <source>Lay wire where the map is marked.</source>
        <translation>Posez du câble à l’endroit marqué sur la carte.</translation>
    </message>
    <message>
        <source>Plays a city with the seeds 1 to --runs on all cores, and writes the 10th, 50th and 90th percentile of each figure for each year.</source>
        <translation>Joue une ville avec les graines de 1 à --runs sur tous les cœurs, et écrit les 10e, 50e et 90e centiles de chaque chiffre pour chaque année.</translation>
    </message>
    <message>
        <source>How far ahead to look (20).</source>
        <translation>Le nombre d’années à prévoir (20).</translation>
    </message>
    <message>
        <source>How many seeds to play (32).</source>
        <translation>Le nombre de graines à jouer (32).</translation>
    </message>
    <message>
        <source>Write the table there, and not to standard output.</source>
        <translation>Écrire le tableau ici, et non sur la sortie standard.</translation>
    </message>
    <message>
        <source>Forecast: %1%</source>
        <translation>Prévision&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Play many futures, and give the spread of each figure.</source>
        <translation>Jouer de nombreux futurs, et donner la dispersion de chaque chiffre.</translation>
    </message>
    <message>
        <source>To begin, build a coal plant. Drag out residential and industrial zones beside it, with “Add streets and wires” ticked. Then press Run.</source>
        <translation>Pour commencer, construisez une centrale thermique. Tracez à côté des zones résidentielles et industrielles, en cochant «&#xa0;Avec rues et câbles&#xa0;». Puis cliquez sur Lancer.</translation>
    </message>
    <message>
        <source>Not comparable, as the rules differ: %1.</source>
        <translation>Non comparable, car les règles diffèrent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--%1 takes WxH in cells, from %2 to %3, not “%4”.</source>
        <translation>--%1 attend WxH en cases, de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Interrupted before any row was ready. Nothing was written.</source>
        <translation>Interrompu avant qu’une ligne soit prête. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Interrupted. The table has %1 of the %2 combinations of values.</source>
        <translation>Interrompu. Le tableau contient %1 des %2 combinaisons de valeurs.</translation>
    </message>
    <message>
        <source>Use at most so many threads. The figures are the same.</source>
        <translation>Utiliser au plus ce nombre de fils d’exécution. Les chiffres restent les mêmes.</translation>
    </message>
    <message>
        <source>%1 rules are only played on their own island.</source>
        <translation>Les règles «&#xa0;%1&#xa0;» ne se jouent que sur leur propre île.</translation>
    </message>
    <message>
        <source>--name is not UTF-8 text.</source>
        <translation>--name n’est pas du texte UTF-8.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>sortie standard</translation>
    </message>
    <message>
        <source>Standard output or standard error already goes there.</source>
        <translation>La sortie standard ou la sortie d’erreur y est déjà dirigée.</translation>
    </message>
    <message>
        <source>It is a city. Add --force to replace it.</source>
        <translation>C’est une ville. Ajoutez --force pour la remplacer.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set attend KEY=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Set a parameter. This can be given several times.</source>
        <translation>Fixer un paramètre. Cette option peut être répétée.</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1&#xa0;: désactiver.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1&#xa0;: de %2 à %3.</translation>
    </message>
    <message>
        <source>%1: one of %2.</source>
        <translation>%1&#xa0;: une valeur parmi %2.</translation>
    </message>
    <message>
        <source>Year %1 (%2%)</source>
        <translation>Année %1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Interrupted in the year %1. The city was saved as far as it got.</source>
        <translation>Interrompu en %1. La ville a été enregistrée dans l’état atteint.</translation>
    </message>
    <message>
        <source>Interrupted in the year %1.</source>
        <translation>Interrompu en %1.</translation>
    </message>
    <message>
        <source>--keys and --from cannot both be standard input.</source>
        <translation>--keys et --from ne peuvent pas être tous deux l’entrée standard.</translation>
    </message>
    <message>
        <source>Interrupted. This is the best game that was found so far.</source>
        <translation>Interrompu. Voici la meilleure partie trouvée jusqu’ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) that the format does not have became rubble.</source>
        <translation>
            <numerusform>%n bâtiment inconnu de ce format est devenu des gravats.</numerusform>
            <numerusform>%n bâtiments inconnus de ce format sont devenus des gravats.</numerusform>
        </translation>
    </message>
    <message>
        <source>The city’s name became “%1”.</source>
        <translation>Le nom de la ville est devenu «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Random disasters will be on again.</source>
        <translation>Les catastrophes aléatoires seront réactivées.</translation>
    </message>
    <message>
        <source>The tornado or monster was left out.</source>
        <translation>La tornade ou le monstre a été omis.</translation>
    </message>
    <message>
        <source>Of the history, only people, crime, pollution and cash flow were kept, for %1 years.</source>
        <translation>De l’historique, seuls les habitants, la criminalité, la pollution et le solde ont été conservés, sur %1 ans.</translation>
    </message>
    <message>
        <source>This version of Holm does not know “%1”.</source>
        <translation>Cette version de Holm ne connaît pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Residents and jobs added together, or the residents alone in a Town, which has no jobs.</source>
        <translation>La somme des résidents et des emplois, ou les seuls résidents dans un Bourg, qui n’a pas d’emplois.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 attend une valeur parmi %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 attend un nombre de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>%1 rules have no parameter “%2”.</source>
        <translation>Les règles «&#xa0;%1&#xa0;» n’ont pas de paramètre «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>Les plus proches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 rules have no scenarios.</source>
        <translation>Les règles «&#xa0;%1&#xa0;» n’ont pas de scénarios.</translation>
    </message>
    <message>
        <source>The scenario&apos;s verdict does not match its goals.</source>
        <translation>Le verdict du scénario ne correspond pas à ses objectifs.</translation>
    </message>
    <message>
        <source>No more residents will move in until the city has a stadium.</source>
        <translation>Plus aucun résident n’emménagera tant que la ville n’aura pas de stade.</translation>
    </message>
    <message>
        <source>The tax is driving residents and jobs away.</source>
        <translation>L’impôt fait fuir les résidents et les emplois.</translation>
    </message>
    <message>
        <source>The population has passed %1. New class: %2.</source>
        <translation>La population a dépassé %1. Nouveau rang&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Residents follow jobs: zone industry and commerce, or lower the tax.</source>
        <translation>Les résidents suivent l’emploi&#xa0;: zonez pour l’industrie et le commerce, ou baissez l’impôt.</translation>
    </message>
    <message>
        <source>Jobs follow residents: zone more homes, or lower the tax.</source>
        <translation>L’emploi suit les résidents&#xa0;: zonez plus de logements, ou baissez l’impôt.</translation>
    </message>
    <message>
        <source>It is full of houses, and too few residents and jobs are near for flats: density is %1 and must pass %2.</source>
        <translation>La zone est pleine de maisons, et le quartier a trop peu de résidents et d’emplois pour des immeubles&#xa0;: la densité est de %1 et doit dépasser %2.</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>$ par an</translation>
    </message>
    <message>
        <source>Money ($)</source>
        <translation>Argent ($)</translation>
    </message>
    <message>
        <source>% of population</source>
        <translation>% de la population</translation>
    </message>
    <message>
        <source>The people who live in residential zones.</source>
        <translation>Les personnes qui vivent en zone résidentielle.</translation>
    </message>
    <message>
        <source>Commercial jobs</source>
        <translation>Emplois commerciaux</translation>
    </message>
    <message>
        <source>The jobs in commercial zones, each counted as one person.</source>
        <translation>Les emplois des zones commerciales, comptés chacun pour une personne.</translation>
    </message>
    <message>
        <source>Industrial jobs</source>
        <translation>Emplois industriels</translation>
    </message>
    <message>
        <source>The jobs in industrial zones, each counted as one person.</source>
        <translation>Les emplois des zones industrielles, comptés chacun pour une personne.</translation>
    </message>
    <message>
        <source>The tax collected at the latest yearly budget.</source>
        <translation>L’impôt perçu au dernier budget annuel.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for roads and rails.</source>
        <translation>Ce que le dernier budget annuel a versé pour les routes et les rails.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for police stations.</source>
        <translation>Ce que le dernier budget annuel a versé pour les commissariats.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for fire stations.</source>
        <translation>Ce que le dernier budget annuel a versé pour les casernes.</translation>
    </message>
    <message>
        <source>The taxes less the spending of the latest yearly budget, without the cost of building.</source>
        <translation>Les impôts moins les dépenses du dernier budget annuel, hors coût des travaux.</translation>
    </message>
    <message>
        <source>The money that the city has, in dollars.</source>
        <translation>L’argent dont dispose la ville, en dollars.</translation>
    </message>
    <message>
        <source>The residents, as a share of the population.</source>
        <translation>La part des résidents dans la population.</translation>
    </message>
    <message>
        <source>The commercial jobs, as a share of the population.</source>
        <translation>La part des emplois commerciaux dans la population.</translation>
    </message>
    <message>
        <source>The industrial jobs, as a share of the population.</source>
        <translation>La part des emplois industriels dans la population.</translation>
    </message>
    <message>
        <source>How strongly residential zones tend to grow or decline, from -2,000 to 2,000.</source>
        <translation>La tendance des zones résidentielles à croître ou à décliner, de -2&#xa0;000 à 2&#xa0;000.</translation>
    </message>
    <message>
        <source>How strongly commercial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>La tendance des zones commerciales à croître ou à décliner, de -1&#xa0;500 à 1&#xa0;500.</translation>
    </message>
    <message>
        <source>How strongly industrial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>La tendance des zones industrielles à croître ou à décliner, de -1&#xa0;500 à 1&#xa0;500.</translation>
    </message>
    <message>
        <source>Job balance</source>
        <translation>Équilibre de l’emploi</translation>
    </message>
    <message>
        <source>Jobs less residents, divided by the population: from -1 with only residents to 1 with only jobs.</source>
        <translation>Les emplois moins les résidents, le tout divisé par la population&#xa0;: de -1 (que des résidents) à 1 (que des emplois).</translation>
    </message>
    <message>
        <source>The mean crime of the developed land, from 0 to 250.</source>
        <translation>La criminalité moyenne des terrains bâtis, de 0 à 250.</translation>
    </message>
    <message>
        <source>The mean pollution of the land that has any, from 0 to 255.</source>
        <translation>La pollution moyenne des terrains pollués, de 0 à 255.</translation>
    </message>
    <message>
        <source>The mean value of the developed land, from 0 to 250.</source>
        <translation>La valeur moyenne des terrains bâtis, de 0 à 250.</translation>
    </message>
    <message>
        <source>The mean traffic of the developed land, times 2.4, at the latest yearly evaluation.</source>
        <translation>Le trafic moyen des terrains bâtis, multiplié par 2,4, à la dernière évaluation annuelle.</translation>
    </message>
    <message>
        <source>The mean of the latest yearly rating and the score before it, from 0 to 1,000.</source>
        <translation>La moyenne de la dernière note annuelle et du score précédent, de 0 à 1&#xa0;000.</translation>
    </message>
    <message>
        <source>%1 jobs for %2 residents</source>
        <translation>%1 emplois pour %2 résidents</translation>
    </message>
    <message>
        <source>More residents</source>
        <translation>Plus de résidents</translation>
    </message>
    <message>
        <source>Fires, floods and the other disasters strike by chance.</source>
        <translation>Incendies, inondations et autres catastrophes frappent au hasard.</translation>
    </message>
    <message>
        <source>$M a year</source>
        <translation>M$ par an</translation>
    </message>
    <message>
        <source>Money ($M)</source>
        <translation>Argent (M$)</translation>
    </message>
    <message>
        <source>% of weight</source>
        <translation>% du poids</translation>
    </message>
    <message>
        <source>Shares of the weight</source>
        <translation>Parts du poids</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Town taxes</source>
        <translation>Impôts du Bourg</translation>
    </message>
    <message>
        <source>The latest yearly tax of a Town, in millions.</source>
        <translation>Le dernier impôt annuel d’un Bourg, en millions.</translation>
    </message>
    <message>
        <source>Town funds</source>
        <translation>Fonds du Bourg</translation>
    </message>
    <message>
        <source>The money that a Town has, in millions.</source>
        <translation>L’argent dont dispose un Bourg, en millions.</translation>
    </message>
    <message>
        <source>Residential weight</source>
        <translation>Poids résidentiel</translation>
    </message>
    <message>
        <source>The homes&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La part des logements dans le poids de tous les bâtiments d’un Bourg&#xa0;; l’idéal est un quart.</translation>
    </message>
    <message>
        <source>Commercial weight</source>
        <translation>Poids commercial</translation>
    </message>
    <message>
        <source>The shops&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La part des commerces dans le poids de tous les bâtiments d’un Bourg&#xa0;; l’idéal est un quart.</translation>
    </message>
    <message>
        <source>Industrial weight</source>
        <translation>Poids industriel</translation>
    </message>
    <message>
        <source>The factories&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La part des usines dans le poids de tous les bâtiments d’un Bourg&#xa0;; l’idéal est un quart.</translation>
    </message>
    <message>
        <source>Power weight</source>
        <translation>Poids de l’énergie</translation>
    </message>
    <message>
        <source>The plants&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La part des centrales dans le poids de tous les bâtiments d’un Bourg&#xa0;; l’idéal est un quart.</translation>
    </message>
    <message>
        <source>How far the four kinds&apos; weights are from a quarter each, added up: a Town grows while it is under 0.5.</source>
        <translation>La somme des écarts entre le poids de chacun des quatre types et un quart&#xa0;: un Bourg croît tant qu’elle reste sous 0,5.</translation>
    </message>
    <message>
        <source>The waiting orders use up the funds, and no tax would come in time for this.</source>
        <translation>Les ordres en attente épuisent les fonds, et aucun impôt ne rentrerait à temps pour cela.</translation>
    </message>
    <message>
        <source>The town has no money, and no tax would come in time for this.</source>
        <translation>Le bourg n’a pas d’argent, et aucun impôt ne rentrerait à temps pour cela.</translation>
    </message>
    <message>
        <source>Residents: %1</source>
        <translation>Résidents&#xa0;: %1</translation>
    </message>
    <message>
        <source>The residents are shared among the homes: %1 in each.</source>
        <translation>Les résidents se répartissent entre les logements&#xa0;: %1 dans chacun.</translation>
    </message>
    <message>
        <source>Nothing can be built at %1, %2.</source>
        <translation>On ne peut rien construire en %1, %2.</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>non enregistré</translation>
    </message>
    <message>
        <source>%1 rules have no disasters.</source>
        <translation>Les règles «&#xa0;%1&#xa0;» n’ont pas de catastrophes.</translation>
    </message>
    <message numerus="yes">
        <source>Lots or cells were skipped on %n more line(s).</source>
        <translation>
            <numerusform>Des parcelles ou des cases ont été ignorées sur %n autre ligne.</numerusform>
            <numerusform>Des parcelles ou des cases ont été ignorées sur %n autres lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n lot(s). At %1 %2: %3</source>
        <translation>
            <numerusform>%n parcelle ignorée. En %1 %2&#xa0;: %3</numerusform>
            <numerusform>%n parcelles ignorées. En %1 %2&#xa0;: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n cell(s). At %1 %2: %3</source>
        <translation>
            <numerusform>%n case ignorée. En %1 %2&#xa0;: %3</numerusform>
            <numerusform>%n cases ignorées. En %1 %2&#xa0;: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory for this forecast.</source>
        <translation>La mémoire est insuffisante pour cette prévision.</translation>
    </message>
    <message>
        <source>The forecast failed: %1</source>
        <translation>La prévision a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Haute mer</translation>
    </message>
    <message>
        <source>Open sea is all water, so its share of water cannot be set.</source>
        <translation>La haute mer n’est que de l’eau&#xa0;: sa part d’eau ne peut pas être réglée.</translation>
    </message>
    <message>
        <source>Forecast from %1, with nothing more built. Dashes mark the median, and eight runs in ten fall within the band.</source>
        <translation>Prévision à partir de %1, sans autre construction. Les tirets marquent la médiane, et huit simulations sur dix restent dans la bande.</translation>
    </message>
    <message>
        <source>The city has changed, so the forecast was stopped.</source>
        <translation>La ville a changé&#xa0;: la prévision a été arrêtée.</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Thousands of millions, on an axis.</extracomment>
        <translation>%1&#xa0;Md</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Millions of millions, on an axis.</extracomment>
        <translation>%1&#xa0;Bn</translation>
    </message>
    <message>
        <source>“%1” was too many changes ago to undo.</source>
        <translation>Trop de modifications ont suivi «&#xa0;%1&#xa0;» pour une annulation.</translation>
    </message>
    <message>
        <source>“%1” was too long ago to undo. The timeline can go further back.</source>
        <translation>«&#xa0;%1&#xa0;» remonte trop loin pour une annulation. La chronologie permet de revenir plus en arrière.</translation>
    </message>
    <message>
        <source>Paused in %1 for a disaster at %2, %3.</source>
        <translation>Pause en %1&#xa0;: catastrophe en %2, %3.</translation>
    </message>
    <message>
        <source>Paused in %1: the population has fallen from %2 to %3.</source>
        <translation>Pause en %1&#xa0;: la population est tombée de %2 à %3.</translation>
    </message>
    <message>
        <source>Paused in %1: the treasury is empty.</source>
        <translation>Pause en %1&#xa0;: les caisses sont vides.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Click or press Space to start.</source>
        <translation>Cliquez ou appuyez sur Espace pour commencer.</translation>
    </message>
    <message>
        <source>&amp;Random disasters as well</source>
        <translation>&amp;Catastrophes aléatoires en plus</translation>
    </message>
    <message>
        <source>Show the Scenario&apos;s Verdict</source>
        <translation>Afficher le verdict du scénario</translation>
    </message>
    <message>
        <source>Go on with no goal. The city keeps the verdict.</source>
        <translation>Continuer sans objectif. La ville conserve le verdict.</translation>
    </message>
    <message>
        <source>As it stood in %1</source>
        <translation>Situation en %1</translation>
    </message>
    <message>
        <source>The recovered city is in the other window.</source>
        <translation>La ville récupérée est dans l’autre fenêtre.</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>Une erreur s’est produite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Une erreur s’est produite.</translation>
    </message>
    <message>
        <source>Pause For</source>
        <translation>Pause en cas de</translation>
    </message>
    <message>
        <source>A Disaster</source>
        <translation>Catastrophe</translation>
    </message>
    <message>
        <source>A Collapse of the Population</source>
        <translation>Chute de la population</translation>
    </message>
    <message>
        <source>An Empty Treasury</source>
        <translation>Caisses vides</translation>
    </message>
    <message>
        <source>Undo went back to %1.</source>
        <translation>L’annulation a ramené la ville en %1.</translation>
    </message>
    <message>
        <source>Enter Edit Mode</source>
        <translation>Passer en mode Édition</translation>
    </message>
    <message>
        <source>Leave Edit Mode</source>
        <translation>Quitter le mode Édition</translation>
    </message>
    <message>
        <source>Orders are waiting for tax. The last is done in %1.</source>
        <translation>Des ordres attendent l’impôt. Le dernier sera exécuté en %1.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .holm or .cty.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit se terminer par .holm ou .cty.</translation>
    </message>
    <message>
        <source>--headed is for an output that ends in .cty.</source>
        <translation>--headed est réservé à une sortie terminée par .cty.</translation>
    </message>
    <message>
        <source>%1: the file says %2, so Holm took %3.</source>
        <translation>%1&#xa0;: le fichier indique %2, Holm a donc pris %3.</translation>
    </message>
    <message>
        <source>That is more than %1 combinations of values.</source>
        <translation>Cela fait plus de %1 combinaisons de valeurs.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>%1 to start with. Taxes yield most, roads cost least, and disasters are rare.</source>
        <translation>%1 au départ. Les impôts rapportent le plus, les routes coûtent le moins, et les catastrophes sont rares.</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>%1 to start with. Less tax and demand, dearer roads, and twice the disasters.</source>
        <translation>%1 au départ. Moins d’impôts et de demande, des routes plus chères, et deux fois plus de catastrophes.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>%1 to start with. Least tax and demand, dearest roads, eight times the disasters.</source>
        <translation>%1 au départ. Recettes et demande au plus bas, routes au plus cher, huit fois plus de catastrophes.</translation>
    </message>
</context>
</TS>
