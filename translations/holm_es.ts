<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Write over a file that would otherwise be refused.</source>
        <translation>Sobrescribir un archivo que de otro modo se rechazaría.</translation>
    </message>
    <message>
        <source>Give a .cty file the header that the games of 1989 need.</source>
        <translation>Dar a un archivo .cty la cabecera que necesitan los juegos de 1989.</translation>
    </message>
    <message>
        <source>It already exists. Add --force to replace it.</source>
        <translation>Ya existe. Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>It is the input, and a .cty file holds less than a city. Add --force to replace it.</source>
        <translation>Es el archivo de entrada, y un .cty no guarda toda la ciudad. Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Usage: holm-cli %1 [options]</source>
        <translation>Uso: holm-cli %1 [opciones]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 admite un valor entre %2, no «%3».</translation>
    </message>
    <message>
        <source>An output’s name is empty.</source>
        <translation>El nombre de una salida está vacío.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Su carpeta no existe.</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>Es una entrada de este comando.</translation>
    </message>
    <message>
        <source>Prints a summary of a city as one JSON object.</source>
        <translation>Muestra el resumen de una ciudad como un objeto JSON.</translation>
    </message>
    <message>
        <source>A .holm or .cty file.</source>
        <translation>Un archivo .holm o .cty.</translation>
    </message>
    <message>
        <source>Writes a city in the format that the extension of OUT asks for.</source>
        <translation>Escribe una ciudad en el formato que indica la extensión de OUT.</translation>
    </message>
    <message>
        <source>A name that ends in .holm or .cty.</source>
        <translation>Un nombre que termine en .holm o .cty.</translation>
    </message>
    <message>
        <source>Fill a larger map, of W x H cells, with copies of the city.</source>
        <translation>Llenar un mapa mayor, de W x H casillas, con copias de la ciudad.</translation>
    </message>
    <message>
        <source>Make an empty city.</source>
        <translation>Crear una ciudad vacía.</translation>
    </message>
    <message>
        <source>Print a summary of a city as JSON.</source>
        <translation>Mostrar el resumen de una ciudad en JSON.</translation>
    </message>
    <message>
        <source>Write a city as .holm or .cty.</source>
        <translation>Escribir una ciudad como .holm o .cty.</translation>
    </message>
    <message>
        <source>Play a script and some years.</source>
        <translation>Jugar un script y algunos años.</translation>
    </message>
    <message>
        <source>Draw the map as a PNG picture.</source>
        <translation>Dibujar el mapa como imagen PNG.</translation>
    </message>
    <message>
        <source>Replay a Town game, or find the best one.</source>
        <translation>Repetir una partida de Pueblo, o buscar la mejor.</translation>
    </message>
    <message>
        <source>“holm-cli COMMAND --help” shows a command’s options.</source>
        <translation>«holm-cli COMMAND --help» muestra las opciones de un comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Consulta «%1 --help».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Makes an empty city. Where there is a choice, the first is the default.</source>
        <translation>Crea una ciudad vacía. Donde hay varias opciones, la primera es la predeterminada.</translation>
    </message>
    <message>
        <source>The map’s size in cells (120x100).</source>
        <translation>El tamaño del mapa en casillas (120x100).</translation>
    </message>
    <message>
        <source>The share of water.</source>
        <translation>La proporción de agua.</translation>
    </message>
    <message>
        <source>The same seed gives the same city (0).</source>
        <translation>La misma semilla da la misma ciudad (0).</translation>
    </message>
    <message>
        <source>The city’s name. Without it, the file’s.</source>
        <translation>El nombre de la ciudad. Si se omite, el del archivo.</translation>
    </message>
    <message>
        <source>Draws the whole map as a PNG picture.</source>
        <translation>Dibuja todo el mapa como imagen PNG.</translation>
    </message>
    <message>
        <source>The picture; - is standard output.</source>
        <translation>La imagen; - es la salida estándar.</translation>
    </message>
    <message>
        <source>The side of a cell (16, or less on a large map).</source>
        <translation>El lado de una casilla (16, o menos en un mapa grande).</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png.</source>
        <translation>El nombre «%1» debe terminar en .png.</translation>
    </message>
    <message>
        <source>This game has no “%1” overlay.</source>
        <translation>Este juego no tiene la capa «%1».</translation>
    </message>
    <message>
        <source>Plays a city: first the settings, then the script, then the years.</source>
        <translation>Juega una ciudad: primero los ajustes, luego el script y después los años.</translation>
    </message>
    <message>
        <source>Start the random numbers afresh. Without it, the city’s own go on.</source>
        <translation>Reiniciar los números aleatorios. Si se omite, siguen los de la ciudad.</translation>
    </message>
    <message>
        <source>Set the funds.</source>
        <translation>Fijar los fondos.</translation>
    </message>
    <message>
        <source>Carry out these commands, such as “road 10 5 30 5”; - is standard input.</source>
        <translation>Ejecutar estos comandos, como «road 10 5 30 5»; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>Play so many years (0).</source>
        <translation>Jugar este número de años (0).</translation>
    </message>
    <message>
        <source>Write a row of figures for each year; - is standard output.</source>
        <translation>Escribir una fila de cifras por año; - es la salida estándar.</translation>
    </message>
    <message>
        <source>Save the city at the end, as .holm or .cty.</source>
        <translation>Guardar la ciudad al final, como .holm o .cty.</translation>
    </message>
    <message>
        <source>CITY and --script cannot both be standard input.</source>
        <translation>CITY y --script no pueden ser ambos la entrada estándar.</translation>
    </message>
    <message>
        <source>--csv and --save need different files.</source>
        <translation>--csv y --save necesitan archivos distintos.</translation>
    </message>
    <message>
        <source>Play these keys, one a tick. With --solve, search from where they end.</source>
        <translation>Jugar estas teclas, una por turno. Con --solve, buscar desde donde terminan.</translation>
    </message>
    <message>
        <source>Search for the highest final population.</source>
        <translation>Buscar la mayor población final.</translation>
    </message>
    <message>
        <source>Start from a saved town, not from the original game.</source>
        <translation>Partir de un pueblo guardado, no del juego original.</translation>
    </message>
    <message>
        <source>Start with this money, in millions (default 20).</source>
        <translation>Empezar con este dinero, en millones (20 por defecto).</translation>
    </message>
    <message>
        <source>The size of the island (default 16x11).</source>
        <translation>El tamaño de la isla (16x11 por defecto).</translation>
    </message>
    <message>
        <source>Where the cursor starts (default 9,9).</source>
        <translation>Dónde empieza el cursor (9,9 por defecto).</translation>
    </message>
    <message>
        <source>Write the state after each tick.</source>
        <translation>Escribir el estado tras cada turno.</translation>
    </message>
    <message>
        <source>Write the keys of the best game by keyboard.</source>
        <translation>Escribir las teclas de la mejor partida con teclado.</translation>
    </message>
    <message>
        <source>Write the best game as a script.</source>
        <translation>Escribir la mejor partida como script.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 no se puede usar con --%2.</translation>
    </message>
    <message>
        <source>Give --keys FILE to replay a game, or --solve to find the best one.</source>
        <translation>Indica --keys FILE para repetir una partida, o --solve para buscar la mejor.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 necesita --%2.</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file.</source>
        <translation>--%1 y --%2 indican el mismo archivo.</translation>
    </message>
    <message>
        <source>--cursor must be from 0,0 to %1,%2.</source>
        <translation>--cursor debe estar entre 0,0 y %1,%2.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible game to %1 adds %n building(s).</source>
        <translation>
            <numerusform>La mejor partida posible hasta %1 añade %n edificio.</numerusform>
            <numerusform>La mejor partida posible hasta %1 añade %n edificios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good guess, not proven best, adds %n building(s) by %1.</source>
        <translation>
            <numerusform>Una buena solución, sin prueba de que sea la mejor, añade %n edificio hasta %1.</numerusform>
            <numerusform>Una buena solución, sin prueba de que sea la mejor, añade %n edificios hasta %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city editor and simulator.</source>
        <translation>Un editor y simulador de ciudades.</translation>
    </message>
    <message>
        <source>Play Sandworm, the arcade game.</source>
        <translation>Jugar a Sandworm, el juego de arcade.</translation>
    </message>
    <message>
        <source>A .holm or .cty file to open.</source>
        <translation>Un archivo .holm o .cty para abrir.</translation>
    </message>
    <message>
        <source>Holm opens one city at a time.</source>
        <translation>Holm solo abre una ciudad a la vez.</translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to forecast.</source>
        <translation>Esta partida ha terminado, así que no hay nada que prever.</translation>
    </message>
    <message>
        <source>A forecast can have 1 to %1 runs of 1 to %2 years, and %3 years in all.</source>
        <translation>Una previsión puede tener de 1 a %1 simulaciones de 1 a %2 años, y %3 años en total.</translation>
    </message>
    <message>
        <source>Its history is damaged.</source>
        <translation>Su historial está dañado.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>Transport funding</source>
        <translation>Fondos de transporte</translation>
    </message>
    <message>
        <source>Police funding</source>
        <translation>Fondos de policía</translation>
    </message>
    <message>
        <source>Fire funding</source>
        <translation>Fondos de bomberos</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>Residentes</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>Transport spending</source>
        <translation>Gasto en transporte</translation>
    </message>
    <message>
        <source>Police spending</source>
        <translation>Gasto en policía</translation>
    </message>
    <message>
        <source>Fire spending</source>
        <translation>Gasto en bomberos</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Residential share</source>
        <translation>Cuota residencial</translation>
    </message>
    <message>
        <source>Commercial share</source>
        <translation>Cuota comercial</translation>
    </message>
    <message>
        <source>Industrial share</source>
        <translation>Cuota industrial</translation>
    </message>
    <message>
        <source>Residential demand</source>
        <translation>Demanda residencial</translation>
    </message>
    <message>
        <source>Commercial demand</source>
        <translation>Demanda comercial</translation>
    </message>
    <message>
        <source>Industrial demand</source>
        <translation>Demanda industrial</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Desequilibrio</translation>
    </message>
    <message>
        <source>Crime</source>
        <translation>Delincuencia</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>Contaminación</translation>
    </message>
    <message>
        <source>Land value</source>
        <translation>Valor del suelo</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Habitantes</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Tax set to %1</source>
        <translation>Impuesto fijado en %1</translation>
    </message>
    <message>
        <source>Built for %1</source>
        <translation>Obras por %1</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Police cover</source>
        <translation>Cobertura policial</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>Cobertura de bomberos</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>In a disaster area</source>
        <translation>En zona de desastre</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Sin energía</translation>
    </message>
    <message>
        <source>Not enough power</source>
        <translation>Energía insuficiente</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>Sin calle</translation>
    </message>
    <message>
        <source>Trips fail</source>
        <translation>Viajes fallidos</translation>
    </message>
    <message>
        <source>Too polluted</source>
        <translation>Muy contaminada</translation>
    </message>
    <message>
        <source>Land too cheap</source>
        <translation>Suelo muy barato</translation>
    </message>
    <message>
        <source>Demand is capped</source>
        <translation>Demanda limitada</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>Sin demanda</translation>
    </message>
    <message>
        <source>Too few neighbours</source>
        <translation>Pocos vecinos</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Rama %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>That costs %1, and the city has %2.</source>
        <translation>Eso cuesta %1, y la ciudad tiene %2.</translation>
    </message>
    <message>
        <source>A fire has broken out. Bulldoze around it to keep it from spreading.</source>
        <translation>Se ha declarado un incendio. Despeja los alrededores para que no se extienda.</translation>
    </message>
    <message>
        <source>The water is rising over the shore.</source>
        <translation>El agua está invadiendo la orilla.</translation>
    </message>
    <message>
        <source>An earthquake has struck. Bulldoze around the fires, and mend the power lines.</source>
        <translation>Ha habido un terremoto. Despeja alrededor de los incendios y repara los cables.</translation>
    </message>
    <message>
        <source>A tornado has touched down.</source>
        <translation>Un tornado ha tocado tierra.</translation>
    </message>
    <message>
        <source>A monster has risen from the water, drawn by pollution.</source>
        <translation>Un monstruo ha surgido del agua, atraído por la contaminación.</translation>
    </message>
    <message>
        <source>A nuclear plant has melted down.</source>
        <translation>Se ha fundido el núcleo de una central nuclear.</translation>
    </message>
    <message>
        <source>There has been an explosion.</source>
        <translation>Ha habido una explosión.</translation>
    </message>
    <message>
        <source>The city needs more residential zones.</source>
        <translation>La ciudad necesita más zonas residenciales.</translation>
    </message>
    <message>
        <source>The city needs more commercial zones.</source>
        <translation>La ciudad necesita más zonas comerciales.</translation>
    </message>
    <message>
        <source>The city needs more industrial zones.</source>
        <translation>La ciudad necesita más zonas industriales.</translation>
    </message>
    <message>
        <source>There are too few roads. Every zone needs one along a side.</source>
        <translation>Faltan calles. Cada zona necesita una en un lado.</translation>
    </message>
    <message>
        <source>So many zones will need rail: it carries trips with no traffic.</source>
        <translation>Tantas zonas necesitarán trenes: llevan viajeros sin crear tráfico.</translation>
    </message>
    <message>
        <source>Nothing grows without power. Build a plant.</source>
        <translation>Nada crece sin energía. Construye una central.</translation>
    </message>
    <message>
        <source>The plants cannot supply the whole city. Build another.</source>
        <translation>Las centrales no abastecen a toda la ciudad. Construye otra.</translation>
    </message>
    <message>
        <source>Many buildings have no power. Check the wires.</source>
        <translation>Muchos edificios no tienen energía. Revisa los cables.</translation>
    </message>
    <message>
        <source>Commerce will not grow until the city has an airport.</source>
        <translation>El comercio no crecerá hasta que la ciudad tenga un aeropuerto.</translation>
    </message>
    <message>
        <source>Industry will not grow until the city has a seaport.</source>
        <translation>La industria no crecerá hasta que la ciudad tenga un puerto.</translation>
    </message>
    <message>
        <source>Pollution is high. Keep industry and busy roads away from homes.</source>
        <translation>Hay mucha contaminación. Aleja de las viviendas la industria y las calles con tráfico.</translation>
    </message>
    <message>
        <source>Crime is high. Police stations and dearer land bring it down.</source>
        <translation>Hay mucha delincuencia. Las comisarías y un suelo más caro la reducen.</translation>
    </message>
    <message>
        <source>Traffic is heavy. Replace the busiest roads with rail.</source>
        <translation>Hay mucho tráfico. Cambia las calles más transitadas por vías.</translation>
    </message>
    <message>
        <source>People want a fire station.</source>
        <translation>La gente pide una estación de bomberos.</translation>
    </message>
    <message>
        <source>People want a police station.</source>
        <translation>La gente pide una comisaría.</translation>
    </message>
    <message>
        <source>Roads and rails are crumbling for lack of funds.</source>
        <translation>Las calles y las vías se deterioran por falta de fondos.</translation>
    </message>
    <message>
        <source>The fire service is short of funds.</source>
        <translation>A los bomberos les faltan fondos.</translation>
    </message>
    <message>
        <source>The police are short of funds.</source>
        <translation>A la policía le faltan fondos.</translation>
    </message>
    <message>
        <source>The money ran out before all services were paid. Look at the budget.</source>
        <translation>El dinero se acabó antes de pagar todos los servicios. Revisa el presupuesto.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Fire service</source>
        <translation>Bomberos</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>Policía</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Inundación</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Terremoto</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>Accidente nuclear</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>There is no developed building that could catch fire.</source>
        <translation>No hay ningún edificio desarrollado que pueda incendiarse.</translation>
    </message>
    <message>
        <source>There is no land beside water that could flood.</source>
        <translation>No hay tierra junto al agua que pueda inundarse.</translation>
    </message>
    <message>
        <source>There is no water for the monster to rise from.</source>
        <translation>No hay agua de la que pueda surgir el monstruo.</translation>
    </message>
    <message>
        <source>There is no nuclear plant that could melt down.</source>
        <translation>No hay ninguna central nuclear que pueda sufrir un accidente.</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Town</source>
        <comment>class of city</comment>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>City</source>
        <comment>class of city</comment>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Metrópolis</translation>
    </message>
    <message>
        <source>Megalopolis</source>
        <translation>Megalópolis</translation>
    </message>
    <message>
        <source>Housing costs</source>
        <translation>Precio de la vivienda</translation>
    </message>
    <message>
        <source>Unemployment</source>
        <translation>Desempleo</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Incendios</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Capped demand</source>
        <translation>Demanda limitada</translation>
    </message>
    <message>
        <source>Collapsed demand</source>
        <translation>Demanda hundida</translation>
    </message>
    <message>
        <source>Population change</source>
        <translation>Cambio de población</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Impuesto</translation>
    </message>
    <message>
        <source>Blackouts</source>
        <translation>Apagones</translation>
    </message>
    <message>
        <source>%1: demand is capped until the city has this: %2.</source>
        <translation>%1: la demanda está limitada hasta que la ciudad tenga esto: %2.</translation>
    </message>
    <message>
        <source>%1: demand is %2. Above 0, zones tend to grow.</source>
        <translation>%1: la demanda es de %2. Por encima de 0, las zonas tienden a crecer.</translation>
    </message>
    <message>
        <source>It has no power, because the city has no plant.</source>
        <translation>No tiene energía, porque la ciudad no tiene central.</translation>
    </message>
    <message>
        <source>Build a plant, and join it to here with wire.</source>
        <translation>Construye una central y conéctala hasta aquí con cable.</translation>
    </message>
    <message>
        <source>It has no power, and no live line is near.</source>
        <translation>No tiene energía, y no hay cerca ninguna línea con corriente.</translation>
    </message>
    <message>
        <source>Lay wire from a plant to here.</source>
        <translation>Tiende cable desde una central hasta aquí.</translation>
    </message>
    <message>
        <source>It has no power: the line is broken at %1, %2.</source>
        <translation>No tiene energía: la línea está cortada en %1, %2.</translation>
    </message>
    <message>
        <source>Lay wire where the map is marked.</source>
        <translation>Tiende cable donde marca el mapa.</translation>
    </message>
    <message>
        <source>Lower the tax.</source>
        <translation>Baja el impuesto.</translation>
    </message>
    <message>
        <source>It cannot change while fire, flood water or radiation is on its lot.</source>
        <translation>No puede cambiar mientras haya fuego, agua o radiación en su parcela.</translation>
    </message>
    <message>
        <source>Fire and flood pass by themselves. Radiation lasts for decades: build elsewhere.</source>
        <translation>El fuego y las inundaciones pasan solos. La radiación dura décadas: construye en otro lugar.</translation>
    </message>
    <message>
        <source>It has no power: the plants can supply %1 cells, and %2 are joined to them.</source>
        <translation>No tiene energía: las centrales pueden abastecer %1 casillas, y hay %2 conectadas.</translation>
    </message>
    <message>
        <source>Build another plant, and join it to the grid.</source>
        <translation>Construye otra central y conéctala a la red.</translation>
    </message>
    <message>
        <source>It has no road, so whoever moves in soon leaves again.</source>
        <translation>No tiene calle, así que quien llega se va pronto.</translation>
    </message>
    <message>
        <source>It has no road, so it works at half strength.</source>
        <translation>No tiene calle, así que rinde la mitad.</translation>
    </message>
    <message>
        <source>Lay road or rail along one of its sides. A corner is not enough.</source>
        <translation>Pon una calle o una vía en uno de sus lados. Una esquina no basta.</translation>
    </message>
    <message>
        <source>Its trips fail: the marked roads seldom lead to homes or other firms within %1 cells.</source>
        <translation>Sus viajes fallan: las calles marcadas rara vez llevan a viviendas u otras empresas en %1 casillas o menos.</translation>
    </message>
    <message>
        <source>Join these roads to other zones, or zone along them. Dead ends lose trips.</source>
        <translation>Une estas calles a otras zonas, o zonifica junto a ellas. En las calles sin salida se pierden viajes.</translation>
    </message>
    <message>
        <source>It is too polluted here for homes: pollution is %1.</source>
        <translation>Hay demasiada contaminación para vivir aquí: es de %1.</translation>
    </message>
    <message>
        <source>Move industry and coal plants away, and replace busy roads with rail.</source>
        <translation>Aleja la industria y las centrales térmicas, y cambia las calles con tráfico por vías.</translation>
    </message>
    <message>
        <source>The land is too cheap for it to grow: its value is %1.</source>
        <translation>El suelo es demasiado barato para que crezca: su valor es de %1.</translation>
    </message>
    <message>
        <source>Add parks, woods or water nearby, cut pollution, or build nearer the centre.</source>
        <translation>Añade parques, bosques o agua cerca, reduce la contaminación o construye más cerca del centro.</translation>
    </message>
    <message>
        <source>Demand for this kind of zone is capped.</source>
        <translation>La demanda de este tipo de zona está limitada.</translation>
    </message>
    <message>
        <source>Build this, anywhere in the city: %1.</source>
        <translation>Construye esto en cualquier lugar de la ciudad: %1.</translation>
    </message>
    <message>
        <source>There is no demand for this kind of zone.</source>
        <translation>No hay demanda de este tipo de zona.</translation>
    </message>
    <message>
        <source>Zone more right beside it.</source>
        <translation>Zonifica más justo al lado.</translation>
    </message>
    <message>
        <source>It is fully developed.</source>
        <translation>Está totalmente desarrollada.</translation>
    </message>
    <message>
        <source>It has all that it needs to grow.</source>
        <translation>Tiene todo lo necesario para crecer.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Empleos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Riqueza</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Pobre</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>Modesta</translation>
    </message>
    <message>
        <source>Well off</source>
        <translation>Acomodada</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>Rica</translation>
    </message>
    <message>
        <source>Trips that arrive</source>
        <translation>Viajes que llegan</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>Atractivo</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demanda</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Residents built it on an empty lot. It goes again if they leave.</source>
        <translation>Es obra de los residentes, en una parcela vacía. Desaparece si se van.</translation>
    </message>
    <message>
        <source>Beyond the scale</source>
        <translation>Fuera de escala</translation>
    </message>
    <message>
        <source>Not yet felt</source>
        <translation>Aún sin efecto</translation>
    </message>
    <message>
        <source>Near the centre</source>
        <translation>Cerca del centro</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Has power</source>
        <translation>Con energía</translation>
    </message>
    <message>
        <source>Not joined to a plant</source>
        <translation>Sin conexión a una central</translation>
    </message>
    <message>
        <source>City average: %1</source>
        <translation>Media de la ciudad: %1</translation>
    </message>
    <message>
        <source>Load %1 of a capacity of %2</source>
        <translation>Carga de %1 para una capacidad de %2</translation>
    </message>
    <message>
        <source>More jobs</source>
        <translation>Más empleos</translation>
    </message>
    <message>
        <source>Whole city: %1</source>
        <translation>Toda la ciudad: %1</translation>
    </message>
    <message>
        <source>How densely people live and work</source>
        <translation>Densidad de residentes y trabajadores</translation>
    </message>
    <message>
        <source>Light from %1, heavy from %2</source>
        <translation>Ligero desde %1, denso desde %2</translation>
    </message>
    <message>
        <source>Each point takes one off crime</source>
        <translation>Cada punto resta uno a la delincuencia</translation>
    </message>
    <message>
        <source>Fires go out sooner where it is high</source>
        <translation>Donde es alta, el fuego se apaga antes</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>En declive</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>En auge</translation>
    </message>
    <message>
        <source>Zones that have lately changed level</source>
        <translation>Zonas que han cambiado de nivel hace poco</translation>
    </message>
    <message>
        <source>Homes. They need power, a road and clean, valuable land.</source>
        <translation>Viviendas. Necesitan energía, una calle y un suelo limpio y valioso.</translation>
    </message>
    <message>
        <source>Shops and offices. They do best on valuable land near the centre.</source>
        <translation>Tiendas y oficinas. Prosperan en suelo valioso, cerca del centro.</translation>
    </message>
    <message>
        <source>The first jobs of a town. Industry grows anywhere, and pollutes.</source>
        <translation>Los primeros empleos de una ciudad. La industria crece en cualquier parte, y contamina.</translation>
    </message>
    <message>
        <source>Every zone needs road or rail along one of its sides.</source>
        <translation>Cada zona necesita una calle o una vía en uno de sus lados.</translation>
    </message>
    <message>
        <source>Serves zones like a road, with no traffic and no pollution.</source>
        <translation>Da servicio a las zonas como una calle, sin tráfico ni contaminación.</translation>
    </message>
    <message>
        <source>Carries power. Buildings that touch pass it on by themselves.</source>
        <translation>Lleva la energía. Los edificios que se tocan se la pasan solos.</translation>
    </message>
    <message>
        <source>Raises the value of the land around it.</source>
        <translation>Aumenta el valor del suelo a su alrededor.</translation>
    </message>
    <message>
        <source>An ornament.</source>
        <translation>Un adorno.</translation>
    </message>
    <message>
        <source>Lowers crime nearby. It needs power, a road and funding.</source>
        <translation>Reduce la delincuencia cercana. Necesita energía, una calle y fondos.</translation>
    </message>
    <message>
        <source>Puts out fires nearby. It needs power, a road and funding.</source>
        <translation>Apaga los incendios cercanos. Necesita energía, una calle y fondos.</translation>
    </message>
    <message>
        <source>Powers %1 cells, and pollutes.</source>
        <translation>Central de carbón. Abastece %1 casillas, y contamina.</translation>
    </message>
    <message>
        <source>Powers %1 cells cleanly, with a slight risk of meltdown.</source>
        <translation>Central nuclear. Abastece %1 casillas sin contaminar, con un leve riesgo de accidente.</translation>
    </message>
    <message>
        <source>Lets a large industry keep growing.</source>
        <translation>Permite que una gran industria siga creciendo.</translation>
    </message>
    <message>
        <source>Lets a large commerce keep growing.</source>
        <translation>Permite que un gran sector comercial siga creciendo.</translation>
    </message>
    <message>
        <source>Lets a large population keep growing.</source>
        <translation>Permite que una gran población siga creciendo.</translation>
    </message>
    <message>
        <source>Clears buildings, networks, woods and rubble.</source>
        <translation>Despeja edificios, redes, bosques y escombros.</translation>
    </message>
    <message>
        <source>Water raises the value of the land around it.</source>
        <translation>El agua aumenta el valor del suelo a su alrededor.</translation>
    </message>
    <message>
        <source>Open land. Reclaims water from the shore, and blasts rock.</source>
        <translation>Terreno libre. Gana tierra al agua desde la orilla, y vuela la roca.</translation>
    </message>
    <message>
        <source>Woods raise the value of the land around them.</source>
        <translation>Los bosques aumentan el valor del suelo a su alrededor.</translation>
    </message>
    <message>
        <source>Open land, like grass.</source>
        <translation>Terreno libre, como la hierba.</translation>
    </message>
    <message>
        <source>Counts as nature, and is cleared by building on it.</source>
        <translation>Cuenta como naturaleza, y desaparece al construir encima.</translation>
    </message>
    <message>
        <source>Nothing can be built on rock.</source>
        <translation>No se puede construir nada sobre roca.</translation>
    </message>
    <message>
        <source>−$%1</source>
        <comment>money</comment>
        <translation>−$%1</translation>
    </message>
    <message>
        <source>$%1</source>
        <comment>money</comment>
        <translation>$%1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>That is only possible under Classic rules.</source>
        <translation>Eso solo es posible con las reglas clásicas.</translation>
    </message>
    <message>
        <source>A scenario&apos;s title can have at most %1 characters.</source>
        <translation>El título de un escenario puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A briefing can have at most %1 characters.</source>
        <translation>Una misión puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A scenario lasts from 1 to %1 years.</source>
        <translation>Un escenario dura de 1 a %1 años.</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 goals and %2 events.</source>
        <translation>Un escenario puede tener como máximo %1 objetivos y %2 eventos.</translation>
    </message>
    <message>
        <source>A goal of the scenario is out of range.</source>
        <translation>Un objetivo del escenario está fuera de rango.</translation>
    </message>
    <message>
        <source>An event must come after the scenario&apos;s start, and by its deadline.</source>
        <translation>Un evento debe ocurrir tras el inicio del escenario, y dentro de su plazo.</translation>
    </message>
    <message>
        <source>One of its layers holds an impossible value.</source>
        <translation>Una de sus capas contiene un valor imposible.</translation>
    </message>
    <message>
        <source>That cannot be built in this game.</source>
        <translation>Eso no se puede construir en este juego.</translation>
    </message>
    <message>
        <source>There is nothing new to build. Ground is only pasted in Edit mode.</source>
        <translation>No hay nada nuevo que construir. El terreno solo se pega en el modo Edición.</translation>
    </message>
    <message>
        <source>A city&apos;s name can have at most %1 characters.</source>
        <translation>El nombre de una ciudad puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>Eso queda fuera del mapa.</translation>
    </message>
    <message>
        <source>That cannot be built on water.</source>
        <translation>Eso no se puede construir sobre el agua.</translation>
    </message>
    <message>
        <source>Something is in the way: %1.</source>
        <translation>Hay un obstáculo: %1.</translation>
    </message>
    <message>
        <source>Only two networks can cross, on land, straight and at a right angle.</source>
        <translation>Solo pueden cruzarse dos redes, en tierra, rectas y en ángulo recto.</translation>
    </message>
    <message>
        <source>A bridge runs straight, and starts from the shore or another bridge.</source>
        <translation>Un puente es recto, y parte de la orilla o de otro puente.</translation>
    </message>
    <message>
        <source>“%1” cannot be turned into “%2” in this game.</source>
        <translation>«%1» no se puede convertir en «%2» en este juego.</translation>
    </message>
    <message>
        <source>Water can only be reclaimed next to land.</source>
        <translation>Solo se puede rellenar el agua junto a tierra.</translation>
    </message>
    <message>
        <source>This cannot be bulldozed: %1.</source>
        <translation>Esto no se puede demoler: %1.</translation>
    </message>
    <message>
        <source>That needs a rectangle of at least %1 × %1 cells.</source>
        <translation>Hace falta un rectángulo de al menos %1 × %1 casillas.</translation>
    </message>
    <message>
        <source>There is no room for a street there.</source>
        <translation>Ahí no cabe una calle.</translation>
    </message>
    <message>
        <source>“%1” is only available in Edit mode.</source>
        <translation>«%1» solo está disponible en el modo Edición.</translation>
    </message>
    <message>
        <source>This game has no “%1” tool.</source>
        <translation>Este juego no tiene la herramienta «%1».</translation>
    </message>
    <message>
        <source>The new size is in cells, and must be at least the city’s %1 × %2.</source>
        <translation>El nuevo tamaño va en casillas, y debe ser al menos el de la ciudad, %1 × %2.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the script as UTF-8.</source>
        <translation>Esta línea no es texto UTF-8. Guarda el script como UTF-8.</translation>
    </message>
    <message>
        <source>Time stands still in Edit mode. Put “mode play” first.</source>
        <translation>El tiempo se detiene en el modo Edición. Pon antes «mode play».</translation>
    </message>
    <message>
        <source>This line is too long.</source>
        <translation>Esta línea es demasiado larga.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>This line has the form: %1</source>
        <translation>Esta línea debe tener la forma: %1</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«%1» no es un entero de %2 a %3.</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Demoler</translation>
    </message>
    <message>
        <source>Its value “%1” is not between %2 and %3.</source>
        <translation>Su valor «%1» no está entre %2 y %3.</translation>
    </message>
    <message>
        <source>Its value “%1” is missing or damaged.</source>
        <translation>Su valor «%1» falta o está dañado.</translation>
    </message>
    <message>
        <source>It uses the rules “%1”, which this version of Holm does not have.</source>
        <translation>Usa las reglas «%1», que esta versión de Holm no tiene.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is a SimCity 2000 city, which Holm cannot read.</source>
        <translation>Es una ciudad de SimCity 2000, que Holm no puede leer.</translation>
    </message>
    <message>
        <source>It is a gzip file, such as the XML cities of MicropolisJ, which Holm cannot read.</source>
        <translation>Es un archivo gzip, como las ciudades XML de MicropolisJ, que Holm no puede leer.</translation>
    </message>
    <message>
        <source>It is not a Holm city, and its size of %1 bytes is not that of a classic city.</source>
        <translation>No es una ciudad de Holm, y su tamaño de %1 bytes no es el de una ciudad clásica.</translation>
    </message>
    <message>
        <source>Its header is not that of a classic city.</source>
        <translation>Su cabecera no es la de una ciudad clásica.</translation>
    </message>
    <message>
        <source>The map was set in water, to make it %1 × %2.</source>
        <translation>El mapa se rodeó de agua para que midiera %1 × %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of sand became bare land.</source>
        <translation>
            <numerusform>%n casilla de arena pasó a ser tierra sin vegetación.</numerusform>
            <numerusform>%n casillas de arena pasaron a ser tierra sin vegetación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of marsh and rock became forest.</source>
        <translation>
            <numerusform>%n casilla de pantano o roca pasó a ser bosque.</numerusform>
            <numerusform>%n casillas de pantano o roca pasaron a ser bosque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) on damaged lots had no room.</source>
        <translation>
            <numerusform>%n casa de parcelas dañadas no cupo.</numerusform>
            <numerusform>%n casas de parcelas dañadas no cupieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>The funds were lowered to %1.</source>
        <translation>Los fondos se redujeron a %1.</translation>
    </message>
    <message>
        <source>The year was lowered to %1.</source>
        <translation>El año se redujo a %1.</translation>
    </message>
    <message>
        <source>The scenario was left out.</source>
        <translation>Se omitió el escenario.</translation>
    </message>
    <message>
        <source>A .cty file can only hold a city with Classic rules.</source>
        <translation>Un archivo .cty solo puede contener una ciudad con reglas clásicas.</translation>
    </message>
    <message>
        <source>A .cty file holds at most %1 × %2 cells, and this map has %3 × %4.</source>
        <translation>Un archivo .cty admite como máximo %1 × %2 casillas, y este mapa tiene %3 × %4.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>All services start at full funding.</source>
        <translation>Todos los servicios empiezan con financiación completa.</translation>
    </message>
    <message>
        <source>It has the size of a classic city, but does not hold a map.</source>
        <translation>Tiene el tamaño de una ciudad clásica, pero no contiene un mapa.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged or overlapping building(s) kept working.</source>
        <translation>
            <numerusform>%n edificio dañado o superpuesto sigue en servicio.</numerusform>
            <numerusform>%n edificios dañados o superpuestos siguen en servicio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) from an extended tile set became churches.</source>
        <translation>
            <numerusform>%n edificio de un conjunto gráfico ampliado pasó a ser iglesia.</numerusform>
            <numerusform>%n edificios de un conjunto gráfico ampliado pasaron a ser iglesias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of missing buildings became wire or rubble.</source>
        <translation>
            <numerusform>%n casilla de edificios ausentes pasó a ser cable o escombros.</numerusform>
            <numerusform>%n casillas de edificios ausentes pasaron a ser cable o escombros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown tile(s) became bare land.</source>
        <translation>
            <numerusform>%n casilla desconocida pasó a ser tierra sin vegetación.</numerusform>
            <numerusform>%n casillas desconocidas pasaron a ser tierra sin vegetación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Closed %n open drawbridge(s).</source>
        <translation>
            <numerusform>Se cerró %n puente levadizo.</numerusform>
            <numerusform>Se cerraron %n puentes levadizos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>No se puede escribir «%1». %2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Supera el límite de %1.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>Está dañado: su contenido no coincide con su suma de verificación.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>Descomprimido, supera el límite de %1.</translation>
    </message>
    <message>
        <source>It is in format version %1, from a newer Holm. This one reads up to version %2.</source>
        <translation>Usa la versión %1 del formato, de un Holm más reciente. Este lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something unknown.</source>
        <translation>La casilla %1, %2 contiene algo desconocido.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something that its ground cannot carry.</source>
        <translation>La casilla %1, %2 contiene algo que su terreno no admite.</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds an impossible mix of networks.</source>
        <translation>La casilla %1, %2 contiene una mezcla de redes imposible.</translation>
    </message>
    <message>
        <source>Cell %1, %2 has an impossible level.</source>
        <translation>La casilla %1, %2 tiene un nivel imposible.</translation>
    </message>
    <message>
        <source>Cell %1, %2 is part of a building that is not there.</source>
        <translation>La casilla %1, %2 es parte de un edificio que no existe.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Calle</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Parque</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Radiación</translation>
    </message>
    <message>
        <source>Residential</source>
        <translation>Residencial</translation>
    </message>
    <message>
        <source>Commercial</source>
        <translation>Comercial</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>Industrial</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Iglesia</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Comisaría</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Bomberos</translation>
    </message>
    <message>
        <source>Coal plant</source>
        <translation>Térmica</translation>
    </message>
    <message>
        <source>Nuclear plant</source>
        <translation>Nuclear</translation>
    </message>
    <message>
        <source>Seaport</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estadio</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeropuerto</translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Crossing: %1 and %2</source>
        <translation>Cruce: %1 y %2</translation>
    </message>
    <message>
        <source>%1 over water</source>
        <translation>%1 sobre el agua</translation>
    </message>
    <message>
        <source>That can only be done in Edit mode.</source>
        <translation>Eso solo se puede hacer en el modo Edición.</translation>
    </message>
    <message>
        <source>Your first town</source>
        <translation>Tu primera ciudad</translation>
    </message>
    <message>
        <source>A quiet island, one road, and money in the bank. Learn the game in five minutes: each step ticks itself off as you do it.</source>
        <translation>Una isla tranquila, una calle y dinero en el banco. Aprende a jugar en cinco minutos: cada paso se marca solo al completarlo.</translation>
    </message>
    <message>
        <source>Nothing ever happens</source>
        <translation>Aquí nunca pasa nada</translation>
    </message>
    <message>
        <source>Drowsby has not changed in twenty years, taxes are high, and the young leave on the first train. There is land to spare. Make it a city worth staying in.</source>
        <translation>Drowsby no ha cambiado en veinte años, los impuestos son altos y los jóvenes se van en el primer tren. Sobra terreno. Haz de ella una ciudad en la que valga la pena quedarse.</translation>
    </message>
    <message>
        <source>The ground moves</source>
        <translation>La tierra tiembla</translation>
    </message>
    <message>
        <source>The dogs of Santa Brisa have howled all week, and the city has no fire brigade. When the shaking stops, contain the fires, mend the power lines and rebuild.</source>
        <translation>Los perros de Santa Brisa llevan toda la semana aullando, y la ciudad no tiene bomberos. Cuando cese el temblor, contén los incendios, repara los cables y reconstruye.</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>El gran atasco</translation>
    </message>
    <message>
        <source>Bruckfeld tore up its railways to make room for the car, and now nobody moves at all. Trips by rail make no traffic. Clear the streets without emptying the city.</source>
        <translation>Bruckfeld arrancó sus vías para dejar sitio al automóvil, y ahora nadie se mueve. Los viajes en tren no crean tráfico. Despeja las calles sin vaciar la ciudad.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Ola de crímenes</translation>
    </message>
    <message>
        <source>The mills of Ironvale are failing, the police budget is cut to the bone, and nobody goes out after dark. Crime thrives on cheap, crowded land far from a station. Win the streets back.</source>
        <translation>Las fábricas de Ironvale se hunden, el presupuesto policial está en los huesos y nadie sale de noche. El crimen prospera en suelo barato y abarrotado, lejos de una comisaría. Recupera las calles.</translation>
    </message>
    <message>
        <source>It came from the bay</source>
        <translation>Surgió de la bahía</translation>
    </message>
    <message>
        <source>Something in the bay has had enough of Kurohama&apos;s smoke. It will come ashore three times, and make for the dirtiest place in town. Keep the lights on, and come back larger than before.</source>
        <translation>Algo en la bahía se ha hartado del humo de Kurohama. Saldrá a tierra tres veces, directo al lugar más sucio de la ciudad. Mantén las luces encendidas y resurge más grande que antes.</translation>
    </message>
    <message>
        <source>The alarms are ringing at Cape Ember&apos;s only power plant, and it is too late to shut it down. The fallout will outlast you. Bring back the power, and build anew on clean land.</source>
        <translation>Suenan las alarmas en la única central de Cape Ember, y ya es tarde para apagarla. La radiación durará más que tú. Restablece la energía y vuelve a construir en tierra limpia.</translation>
    </message>
    <message>
        <source>High water</source>
        <translation>Suben las aguas</translation>
    </message>
    <message>
        <source>The sea is rising, and Veenhaven lies low. Floods will come every second year, three times in all. Mend what they take, and build inland for the families who are leaving the coast.</source>
        <translation>El mar sube, y Veenhaven está en tierras bajas. Habrá inundaciones cada dos años, tres en total. Repara lo que se lleven y construye tierra adentro para las familias que dejan la costa.</translation>
    </message>
    <message>
        <source>Dullsville</source>
        <translation>Dullsville</translation>
    </message>
    <message>
        <source>A small town with little money and less ambition. Make it a metropolis.</source>
        <translation>Un pueblo con poco dinero y menos ambición. Conviértelo en una metrópolis.</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>San Francisco</translation>
    </message>
    <message>
        <source>A great earthquake is weeks away. Fight the fires that follow it, then rebuild.</source>
        <translation>Faltan semanas para un gran terremoto. Combate los incendios que vendrán, y reconstruye.</translation>
    </message>
    <message>
        <source>Hamburg</source>
        <translation>Hamburgo</translation>
    </message>
    <message>
        <source>Bombs will fall all year. Hold back the flames, and raise the city from its ruins.</source>
        <translation>Caerán bombas todo el año. Contén las llamas y levanta la ciudad de sus ruinas.</translation>
    </message>
    <message>
        <source>Bern</source>
        <translation>Berna</translation>
    </message>
    <message>
        <source>Cars choke the streets of the capital. Give its people another way to travel.</source>
        <translation>El tráfico ahoga las calles de la capital. Dale a su gente otra forma de viajar.</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokio</translation>
    </message>
    <message>
        <source>A monster is wading ashore. Repair what it tramples, and keep the people&apos;s trust.</source>
        <translation>Un monstruo se acerca a la orilla. Repara lo que pisotee y conserva la confianza de la gente.</translation>
    </message>
    <message>
        <source>Detroit</source>
        <translation>Detroit</translation>
    </message>
    <message>
        <source>The factories are closing and crime has the run of the city. Make it safe again.</source>
        <translation>Las fábricas cierran y el crimen domina la ciudad. Haz que vuelva a ser segura.</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>Boston</translation>
    </message>
    <message>
        <source>A reactor is about to fail. Restore the power, and build around the poisoned land.</source>
        <translation>Un reactor está a punto de fallar. Restablece la energía y construye en torno a la tierra contaminada.</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>Río de Janeiro</translation>
    </message>
    <message>
        <source>Warmer seas are flooding the coast. Keep the city working while the water comes and goes.</source>
        <translation>El mar se calienta e inunda la costa. Mantén la ciudad en marcha mientras el agua va y viene.</translation>
    </message>
    <message>
        <source>Zone for homes</source>
        <translation>Zonifica viviendas</translation>
    </message>
    <message>
        <source>Pick the Residential tool, and drag out four zones on each side of the road, from its left end. You mark the land, and people build on it.</source>
        <translation>Elige la herramienta Residencial y arrastra cuatro zonas a cada lado de la calle, desde su extremo izquierdo. Tú marcas el terreno y la gente construye.</translation>
    </message>
    <message>
        <source>Zone for shops</source>
        <translation>Zonifica comercios</translation>
    </message>
    <message>
        <source>Put commercial zones by the road, next to the homes. The red marks mean that there is no power yet; that comes soon.</source>
        <translation>Pon zonas comerciales junto a la calle, al lado de las viviendas. Las marcas rojas indican que aún no hay energía; pronto llegará.</translation>
    </message>
    <message>
        <source>Zone for industry</source>
        <translation>Zonifica industria</translation>
    </message>
    <message>
        <source>People come for work. Industry pollutes, so put it further along the road.</source>
        <translation>La gente viene por trabajo. La industria contamina, así que ponla más lejos en la calle.</translation>
    </message>
    <message>
        <source>Build a power plant</source>
        <translation>Construye una central</translation>
    </message>
    <message>
        <source>A coal plant can power some 70 zones. It smokes, so keep it by the industry.</source>
        <translation>Una central térmica abastece unas 70 zonas. Echa humo, así que déjala junto a la industria.</translation>
    </message>
    <message>
        <source>Power every zone</source>
        <translation>Da energía a cada zona</translation>
    </message>
    <message>
        <source>Buildings that touch pass power on. Drag wires over the gaps and across the road, until no red mark is left.</source>
        <translation>Los edificios que se tocan se pasan la energía. Arrastra cables por los huecos y a través de la calle, hasta que no queden marcas rojas.</translation>
    </message>
    <message>
        <source>Give every zone a road</source>
        <translation>Da una calle a cada zona</translation>
    </message>
    <message>
        <source>A zone needs a road along one of its sides, joined to the others.</source>
        <translation>Una zona necesita en uno de sus lados una calle unida a las demás.</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>Deja correr el tiempo</translation>
    </message>
    <message>
        <source>Start the clock and watch people move in. The three bars at the top show which zones are in demand.</source>
        <translation>Pon en marcha el reloj y mira cómo llega la gente. Las tres barras de arriba indican qué zonas tienen demanda.</translation>
    </message>
    <message>
        <source>Build a police station</source>
        <translation>Construye una comisaría</translation>
    </message>
    <message>
        <source>Crime follows people. Put a station by the road among the homes; its upkeep comes out of the yearly taxes.</source>
        <translation>Con la gente llega la delincuencia. Pon una comisaría junto a la calle, entre las viviendas; se mantiene con los impuestos anuales.</translation>
    </message>
    <message>
        <source>Lay a new street</source>
        <translation>Traza una calle nueva</translation>
    </message>
    <message>
        <source>The town needs room. Drag a road out from the first one, and leave space for zones on both sides.</source>
        <translation>La ciudad necesita espacio. Arrastra una calle desde la primera y deja sitio para zonas a ambos lados.</translation>
    </message>
    <message>
        <source>Keep growing</source>
        <translation>Sigue creciendo</translation>
    </message>
    <message>
        <source>Zone more of what the bars ask for, and speed up the clock. Parks draw people in. If a zone stays empty, the Inspect tool says why.</source>
        <translation>Zonifica lo que pidan las barras y acelera el reloj. Los parques atraen gente. Si una zona sigue vacía, la herramienta Examinar te dice por qué.</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <extracomment>A goal, such as &quot;Population above 2,000&quot; or &quot;Crime below 60&quot;.</extracomment>
        <translation>%1 superior a %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 inferior a %2</translation>
    </message>
    <message numerus="yes">
        <source>Within %n year(s): %1</source>
        <extracomment>%1 is a list of goals, such as &quot;Crime below 60 · Population above 2,000&quot;.</extracomment>
        <translation>
            <numerusform>En un máximo de %n año: %1</numerusform>
            <numerusform>En un máximo de %n años: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s): %1</source>
        <translation>
            <numerusform>Tras %n año: %1</numerusform>
            <numerusform>Tras %n años: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) left</source>
        <translation>
            <numerusform>Queda %n mes</numerusform>
            <numerusform>Quedan %n meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) left</source>
        <translation>
            <numerusform>Queda %n año</numerusform>
            <numerusform>Quedan %n años</numerusform>
        </translation>
    </message>
    <message>
        <source>No map with room for a town fits these settings. Try another share of water, less rock or a larger map.</source>
        <translation>Con estos ajustes, ningún mapa tiene sitio para una ciudad. Prueba otra proporción de agua, menos roca o un mapa mayor.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3 for this map.</source>
        <translation>«%1» debe estar entre %2 y %3 en este mapa.</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>Continente</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Llanura</translation>
    </message>
    <message>
        <source>Each side of a map must be from %1 to %2 cells, and this is %3 × %4.</source>
        <translation>Cada lado de un mapa debe medir de %1 a %2 casillas, y este mide %3 × %4.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Ríos</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The hall of fame does not take free towns.</source>
        <translation>El salón de la fama no admite pueblos libres.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with undo or rewind.</source>
        <translation>El salón de la fama no admite partidas en las que se deshizo o rebobinó.</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with hints or the solver.</source>
        <translation>El salón de la fama no admite partidas con pistas o solucionador.</translation>
    </message>
    <message>
        <source>The hall of fame does not take edited games.</source>
        <translation>El salón de la fama no admite partidas editadas.</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Mejor posible</translation>
    </message>
    <message>
        <source>No new building would help. Demolishing or reclaiming might.</source>
        <translation>Ningún edificio nuevo ayudaría. Demoler o ganar tierra al mar, quizá.</translation>
    </message>
    <message>
        <source>Build nothing more: no building would raise the final score.</source>
        <translation>No construyas más: ningún edificio subiría la puntuación final.</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n tick(s), until %2. Then build: %1.</source>
        <translation>
            <numerusform>Espera %n turno, hasta %2. Luego construye: %1.</numerusform>
            <numerusform>Espera %n turnos, hasta %2. Luego construye: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the marked cell, and build: %1.</source>
        <translation>Ve a la casilla marcada y construye: %1.</translation>
    </message>
    <message>
        <source>Build now: %1.</source>
        <translation>Construye ahora: %1.</translation>
    </message>
    <message>
        <source>This is a good guess: it leads to %1 people in %2.</source>
        <translation>Es una buena opción: lleva a %1 habitantes en %2.</translation>
    </message>
    <message>
        <source>The best play by keyboard from here leads to %1 people in %2.</source>
        <translation>Desde aquí, el mejor juego con teclado lleva a %1 habitantes en %2.</translation>
    </message>
    <message>
        <source>The best play by mouse from here leads to %1 people in %2.</source>
        <translation>Desde aquí, el mejor juego con ratón lleva a %1 habitantes en %2.</translation>
    </message>
    <message>
        <source>position %1 (line %2, column %3)</source>
        <translation>la posición %1 (línea %2, columna %3)</translation>
    </message>
    <message>
        <source>“%1” at %2 is not a key. Use q, a, o and p to move, r, c, i and e to build, and a full stop to wait.</source>
        <translation>«%1» en %2 no es una tecla. Usa q, a, o y p para moverte, r, c, i y e para construir, y un punto para esperar.</translation>
    </message>
    <message>
        <source>The key at %1 comes after the game&apos;s last tick.</source>
        <translation>La tecla en %1 llega después del último turno de la partida.</translation>
    </message>
    <message>
        <source>“%1” at %2 does nothing in this game: such a key only passes a tick.</source>
        <translation>«%1» en %2 no hace nada en este juego: una tecla así solo deja pasar un turno.</translation>
    </message>
    <message>
        <source>The file holds no keys.</source>
        <translation>El archivo no contiene teclas.</translation>
    </message>
    <message>
        <source>Nobody moves in until the town has a power plant.</source>
        <translation>Nadie vendrá hasta que el pueblo tenga una central.</translation>
    </message>
    <message>
        <source>The town is in balance, and growing.</source>
        <translation>El pueblo está en equilibrio, y crece.</translation>
    </message>
    <message>
        <source>The town is out of balance, and cannot grow.</source>
        <translation>El pueblo está desequilibrado, y no puede crecer.</translation>
    </message>
    <message>
        <source>The town has passed 20,000 people, and now pays tax every year.</source>
        <translation>El pueblo ha superado los 20.000 habitantes, y ahora paga impuestos cada año.</translation>
    </message>
    <message>
        <source>With no people and no money, this game cannot be won.</source>
        <translation>Sin gente ni dinero, esta partida no se puede ganar.</translation>
    </message>
    <message>
        <source>An order was dropped: its cell or its money was gone.</source>
        <translation>Se descartó una orden: ya no tenía casilla o dinero.</translation>
    </message>
    <message>
        <source>It is the year 2000: the century is over.</source>
        <translation>Es el año 2000: el siglo ha terminado.</translation>
    </message>
    <message>
        <source>The town is most short of homes.</source>
        <translation>Lo que más le falta al pueblo son viviendas.</translation>
    </message>
    <message>
        <source>The town is most short of shops.</source>
        <translation>Lo que más le falta al pueblo son comercios.</translation>
    </message>
    <message>
        <source>The town is most short of industry.</source>
        <translation>Lo que más le falta al pueblo es industria.</translation>
    </message>
    <message>
        <source>The town is most short of power plants.</source>
        <translation>Lo que más le falta al pueblo son centrales.</translation>
    </message>
    <message>
        <source>Start with a power plant, an industry, a shop and two homes.</source>
        <translation>Empieza con una central, una industria, un comercio y dos viviendas.</translation>
    </message>
    <message>
        <source>The balance is perfect.</source>
        <translation>El equilibrio es perfecto.</translation>
    </message>
    <message>
        <source>Growth with one more: %1</source>
        <translation>Crecimiento con uno más: %1</translation>
    </message>
    <message>
        <source>At most %1 orders can wait for their turn.</source>
        <translation>Como máximo pueden esperar su turno %1 órdenes.</translation>
    </message>
    <message>
        <source>The game ends in the year 2000, so there is no time left for that.</source>
        <translation>La partida termina en el año 2000, así que no queda tiempo para eso.</translation>
    </message>
    <message>
        <source>That is only possible in a free town, or in Edit mode.</source>
        <translation>Eso solo es posible en un pueblo libre, o en el modo Edición.</translation>
    </message>
    <message>
        <source>The cell at %1, %2 is already taken.</source>
        <translation>La casilla %1, %2 ya está ocupada.</translation>
    </message>
    <message>
        <source>The town can pay for only %1 of these.</source>
        <translation>El pueblo solo puede pagar %1.</translation>
    </message>
    <message>
        <source>%1: weight %2, against a target of %3</source>
        <translation>%1: peso de %2, frente a un objetivo de %3</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>Con energía</translation>
    </message>
    <message numerus="yes">
        <source>One plant powers the whole town. It has %n plant(s).</source>
        <translation>
            <numerusform>Una sola central abastece todo el pueblo. Tiene %n central.</numerusform>
            <numerusform>Una sola central abastece todo el pueblo. Tiene %n centrales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Too many</source>
        <translation>Sobran</translation>
    </message>
    <message>
        <source>The imbalance is %1. The town grows while it is under 0.5.</source>
        <translation>El desequilibrio es de %1. El pueblo crece mientras sea menor que 0,5.</translation>
    </message>
    <message>
        <source>Where a building stands makes no difference: only the mix counts.</source>
        <translation>Da igual dónde esté un edificio: solo cuenta la proporción.</translation>
    </message>
    <message>
        <source>Buildings of this kind</source>
        <translation>Edificios de este tipo</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>Su peso</translation>
    </message>
    <message>
        <source>Target weight</source>
        <translation>Peso objetivo</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>Crecimiento anual</translation>
    </message>
    <message>
        <source>No growth without a plant</source>
        <translation>Sin central no hay crecimiento</translation>
    </message>
    <message>
        <source>Growth a year: %1 → %2</source>
        <translation>Crecimiento anual: %1 → %2</translation>
    </message>
    <message>
        <source>One of its waiting orders is impossible.</source>
        <translation>Una de sus órdenes pendientes es imposible.</translation>
    </message>
    <message>
        <source>Homes. The perfect mix has 5 in every 14 buildings.</source>
        <translation>Viviendas. Lo ideal son 5 de cada 14 edificios.</translation>
    </message>
    <message>
        <source>Shops. The perfect mix has 4 in every 14 buildings.</source>
        <translation>Comercios. Lo ideal son 4 de cada 14 edificios.</translation>
    </message>
    <message>
        <source>Industry. The perfect mix has 3 in every 14 buildings.</source>
        <translation>Industria. Lo ideal son 3 de cada 14 edificios.</translation>
    </message>
    <message>
        <source>Power. The perfect mix has 2 in every 14 buildings.</source>
        <translation>Energía. Lo ideal son 2 de cada 14 edificios.</translation>
    </message>
    <message>
        <source>Takes away a building, and its weight.</source>
        <translation>Quita un edificio, y su peso.</translation>
    </message>
    <message>
        <source>Reclaims the sea beside land.</source>
        <translation>Gana tierra al mar junto a la orilla.</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Paints this ground.</source>
        <translation>Pinta este terreno.</translation>
    </message>
    <message>
        <source>$%1M</source>
        <translation>$%1&#xa0;M</translation>
    </message>
    <message>
        <source>That is only possible under Town rules.</source>
        <translation>Eso solo es posible con las reglas de Pueblo.</translation>
    </message>
    <message>
        <source>Best game by keyboard</source>
        <translation>Mejor partida con teclado</translation>
    </message>
    <message>
        <source>Best game by mouse</source>
        <translation>Mejor partida con ratón</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>The futures that you left by playing on from the past.</source>
        <translation>Los futuros que dejaste al seguir jugando desde el pasado.</translation>
    </message>
    <message>
        <source>The old future is kept as “%1”.</source>
        <translation>El futuro anterior se conserva como «%1».</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Return to This Branch</source>
        <translation>Volver a esta rama</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>Renombrar rama</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>“%1” has not been saved. Drop it for good?</source>
        <translation>«%1» no se ha guardado. ¿Descartarla para siempre?</translation>
    </message>
    <message>
        <source>Save Branch</source>
        <translation>Guardar rama</translation>
    </message>
    <message>
        <source>Holm city</source>
        <translation>Ciudad de Holm</translation>
    </message>
    <message>
        <source>These branches are not saved. Save them before you leave?</source>
        <translation>Estas ramas no están guardadas. ¿Guardarlas antes de salir?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Choose what to show in the legend.</source>
        <translation>Elige en la leyenda qué mostrar.</translation>
    </message>
    <message>
        <source>These rules keep no such figures.</source>
        <translation>Estas reglas no registran esas cifras.</translation>
    </message>
    <message>
        <source>The chart fills in as the city runs.</source>
        <translation>El gráfico se llena a medida que avanza la ciudad.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
        </translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Scroll over the chart to zoom, and drag it to pan.</source>
        <translation>Usa la rueda sobre el gráfico para ampliarlo, y arrástralo para moverlo.</translation>
    </message>
    <message>
        <source>Forecast…</source>
        <translation>Previsión…</translation>
    </message>
    <message>
        <source>Clear the Forecast</source>
        <translation>Borrar la previsión</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Previsión</translation>
    </message>
    <message>
        <source>See where the city is heading, or try several tax rates.</source>
        <translation>Mira hacia dónde va la ciudad, o prueba varios impuestos.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>This city</source>
        <translation>Esta ciudad</translation>
    </message>
    <message>
        <source>Add saved cities and branches to the charts.</source>
        <translation>Añade ciudades guardadas y ramas a los gráficos.</translation>
    </message>
    <message>
        <source>Compare with a Saved City…</source>
        <translation>Comparar con una ciudad guardada…</translation>
    </message>
    <message>
        <source>Compare with the Best Town Game</source>
        <translation>Comparar con la mejor partida de Pueblo</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Superpuestas</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Align by Date</source>
        <translation>Alinear por fecha</translation>
    </message>
    <message>
        <source>Align by Years Since the Start</source>
        <translation>Alinear por años desde el inicio</translation>
    </message>
    <message>
        <source>“%1” was left out: up to five cities can be compared with yours.</source>
        <translation>Se omitió «%1»: puedes comparar hasta cinco ciudades con la tuya.</translation>
    </message>
    <message>
        <source>Best Town game</source>
        <translation>Mejor partida de Pueblo</translation>
    </message>
    <message>
        <source>Random disasters</source>
        <translation>Desastres aleatorios</translation>
    </message>
    <message>
        <source>Plays copies of your city with different luck. The dashed line is the median, and eight runs in ten fall within the band.</source>
        <translation>Juega copias de tu ciudad con distinta suerte. La línea discontinua es la mediana, y ocho de cada diez simulaciones caen dentro de la banda.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Valor %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Years ahead:</source>
        <translation>Años a prever:</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>Simulaciones:</translation>
    </message>
    <message>
        <source>Vary:</source>
        <translation>Variar:</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>Valores:</translation>
    </message>
    <message>
        <source>Show or hide “%1”</source>
        <translation>Mostrar u ocultar «%1»</translation>
    </message>
    <message>
        <source>Show or hide disasters ▲, tax changes ◆ and large builds ■</source>
        <translation>Mostrar u ocultar desastres ▲, cambios de impuesto ◆ y grandes obras ■</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Years played</source>
        <translation>Años jugados</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Año %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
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
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Drag to look at any month since you opened the city.</source>
        <translation>Arrastra para ver cualquier mes desde que abriste la ciudad.</translation>
    </message>
    <message>
        <source>Taxes and spending</source>
        <translation>Impuestos y gastos</translation>
    </message>
    <message>
        <source>Sector shares</source>
        <translation>Cuotas por sector</translation>
    </message>
    <message>
        <source>Living conditions</source>
        <translation>Condiciones de vida</translation>
    </message>
    <message>
        <source>Rewind a Year</source>
        <translation>Rebobinar un año</translation>
    </message>
    <message>
        <source>Time-Lapse</source>
        <translation>Cámara rápida</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Looking loses nothing. If you play on from the past, the old future is kept as a branch.</source>
        <translation>Mirar no borra nada. Si sigues jugando desde el pasado, el futuro anterior se conserva como una rama.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Shape an island. Grow a city.</source>
        <translation>Moldea una isla. Crea una ciudad.</translation>
    </message>
    <message>
        <source>Holm is free software under the GNU General Public License, version 3 only (GPL-3.0-only). It comes with no warranty.</source>
        <translation>Holm es software libre bajo la Licencia Pública General de GNU, solo en su versión 3 (GPL-3.0-only). Se ofrece sin ninguna garantía.</translation>
    </message>
    <message>
        <source>The Classic rules follow Will Wright&apos;s city builder of 1989. The Town rules follow Sim Town, by Digital Prawn with Einar Saukas. Holm has no tie to their makers, and its code and art are its own.</source>
        <translation>Las reglas clásicas siguen el juego de construcción de ciudades de Will Wright (1989). Las de Pueblo siguen Sim Town, de Digital Prawn con Einar Saukas. Holm no tiene relación con sus autores, y su código y sus gráficos son propios.</translation>
    </message>
    <message>
        <source>Built with Qt %1 and Zstandard.</source>
        <translation>Hecho con Qt %1 y Zstandard.</translation>
    </message>
    <message>
        <source>About Holm</source>
        <translation>Acerca de Holm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>El nuevo idioma se usará en el próximo inicio. Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>Arrows, Space, right drag</source>
        <translation>Flechas, Espacio, arrastre derecho</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>Rueda, pellizco</translation>
    </message>
    <message>
        <source>Use the tool at the keyboard cursor</source>
        <translation>Usar la herramienta en el cursor del teclado</translation>
    </message>
    <message>
        <source>Streets with zones; the other corner</source>
        <translation>Calles con las zonas; la otra esquina</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Mayús y arrastrar</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Cancelar un arrastre</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Falló el guardado automático. %1</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abriendo «%1»…</translation>
    </message>
    <message>
        <source>Imported “%1”, with these changes:</source>
        <translation>Se importó «%1», con estos cambios:</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or window. Replacing it would lose those changes.</source>
        <translation>Otro programa u otra ventana ha modificado «%1». Si lo reemplazas, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Save City</source>
        <translation>Guardar ciudad</translation>
    </message>
    <message>
        <source>The city was not saved.</source>
        <translation>La ciudad no se guardó.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>Se exportó «%1».</translation>
    </message>
    <message>
        <source>Exported “%1”, with these changes:</source>
        <translation>Se exportó «%1», con estos cambios:</translation>
    </message>
    <message>
        <source>Export Classic City</source>
        <translation>Exportar ciudad clásica</translation>
    </message>
    <message>
        <source>Classic city</source>
        <translation>Ciudad clásica</translation>
    </message>
    <message>
        <source>Classic city with a header, for the games of 1989</source>
        <translation>Ciudad clásica con cabecera, para los juegos de 1989</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Export Classic City…</source>
        <translation>E&amp;xportar ciudad clásica…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Exportar &amp;imagen…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Open City</source>
        <translation>Abrir ciudad</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 · Population %2</source>
        <translation>%1 · %2 hab.</translation>
    </message>
    <message>
        <source>Holm did not close properly. It kept this city on %1.</source>
        <translation>Holm no se cerró correctamente. Conservó esta ciudad el %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Ahora no</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>City Details</source>
        <translation>Datos de la ciudad</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln building(s)</source>
        <translation>
            <numerusform>%Ln edificio</numerusform>
            <numerusform>%Ln edificios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of road, rail or wire</source>
        <translation>
            <numerusform>%Ln casilla de calle, vía o cable</numerusform>
            <numerusform>%Ln casillas de calle, vía o cable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of land</source>
        <translation>
            <numerusform>%Ln casilla de tierra</numerusform>
            <numerusform>%Ln casillas de tierra</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A harder city starts with less money, earns less and has more disasters.</source>
        <translation>Una ciudad más difícil empieza con menos dinero, gana menos y sufre más desastres.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>Importar terreno</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>One cell for each pixel: %1</source>
        <translation>Una casilla por píxel: %1</translation>
    </message>
    <message>
        <source>Stretch to this map: %1</source>
        <translation>Estirar a este mapa: %1</translation>
    </message>
    <message>
        <source>Each pixel becomes the ground that is nearest in colour. Black and transparent are water, and white is grass.</source>
        <translation>Cada píxel se convierte en el terreno de color más parecido. El negro y el transparente son agua, y el blanco es hierba.</translation>
    </message>
    <message>
        <source>This removes:</source>
        <translation>Esto elimina:</translation>
    </message>
    <message>
        <source>This needs Edit mode, where time stands still and everything is free.</source>
        <translation>Esto requiere el modo Edición, donde el tiempo se detiene y todo es gratis.</translation>
    </message>
    <message>
        <source>Switch to Edit Mode</source>
        <translation>Pasar al modo Edición</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Export Terrain</source>
        <translation>Exportar terreno</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>Aquí no hay nada construido.</translation>
    </message>
    <message>
        <source>Clear All That Is Built</source>
        <translation>Demoler todo lo construido</translation>
    </message>
    <message>
        <source>The land is clear. Undo brings the city back.</source>
        <translation>El terreno está despejado. Deshacer recupera la ciudad.</translation>
    </message>
    <message>
        <source>New City…</source>
        <translation>Nueva ciudad…</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>Redimensionar mapa…</translation>
    </message>
    <message>
        <source>Import Terrain…</source>
        <translation>Importar terreno…</translation>
    </message>
    <message>
        <source>Export Terrain…</source>
        <translation>Exportar terreno…</translation>
    </message>
    <message>
        <source>City Details…</source>
        <translation>Datos de la ciudad…</translation>
    </message>
    <message>
        <source>Seeds are planted</source>
        <translation>Se plantan las semillas</translation>
    </message>
    <message>
        <source>They grow</source>
        <translation>Crecen</translation>
    </message>
    <message>
        <source>They fight for the borders</source>
        <translation>Se disputan las fronteras</translation>
    </message>
    <message>
        <source>Rivers run to the sea</source>
        <translation>Los ríos corren al mar</translation>
    </message>
    <message>
        <source>Beaches and marsh form</source>
        <translation>Se forman playas y pantanos</translation>
    </message>
    <message>
        <source>Growing the land…</source>
        <translation>Creando el terreno…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Zone the land, lay roads and power, and balance the budget.</source>
        <translation>Zonifica, tiende calles y cables, y cuadra el presupuesto.</translation>
    </message>
    <message>
        <source>Keep four kinds of building in balance, on any land, without end.</source>
        <translation>Equilibra cuatro tipos de edificio, en cualquier terreno y sin fin.</translation>
    </message>
    <message>
        <source>The ZX Spectrum game: one small island and a hundred years.</source>
        <translation>El juego de ZX Spectrum: una pequeña isla y cien años.</translation>
    </message>
    <message>
        <source>New City</source>
        <translation>Nueva ciudad</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Free town</source>
        <translation>Pueblo libre</translation>
    </message>
    <message>
        <source>Original town</source>
        <translation>Pueblo original</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Try other seeds.</source>
        <translation>Prueba otras semillas.</translation>
    </message>
    <message>
        <source>Watch It Grow</source>
        <translation>Ver cómo crece</translation>
    </message>
    <message>
        <source>See how this land comes about.</source>
        <translation>Mira cómo se forma este terreno.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Start in Edit mode</source>
        <translation>Empezar en modo Edición</translation>
    </message>
    <message>
        <source>Shape the land for free before you play.</source>
        <translation>Moldea el terreno gratis antes de jugar.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same land.</source>
        <translation>La misma semilla y los mismos ajustes dan siempre el mismo terreno.</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionar mapa</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>No land is cut off.</source>
        <translation>No se recorta tierra.</translation>
    </message>
    <message>
        <source>This cuts off:</source>
        <translation>Esto recorta:</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>Casillas nuevas</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The share of the map.</source>
        <translation>La proporción del mapa.</translation>
    </message>
    <message>
        <source>The share of the land.</source>
        <translation>La proporción de la tierra.</translation>
    </message>
    <message>
        <source>A larger map has more rivers than this.</source>
        <translation>Un mapa mayor tiene más ríos que este número.</translation>
    </message>
    <message>
        <source>Seeds that are further apart give broader woods and smoother coasts.</source>
        <translation>Las semillas más separadas dan bosques más amplios y costas más suaves.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>“%1” has %2 × %3 pixels, and a map has at most %4 cells a side.</source>
        <translation>«%1» tiene %2 × %3 píxeles, y un mapa tiene como máximo %4 casillas por lado.</translation>
    </message>
    <message>
        <source>“%1” is not a PNG picture, or it is damaged.</source>
        <translation>«%1» no es una imagen PNG, o está dañado.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit Whole Map</source>
        <translation>Ver todo el mapa</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Restablecer zoom</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Press Enter for a cursor, move it with the arrow keys, and press Enter to use the tool.</source>
        <translation>Presiona Intro para tener un cursor, muévelo con las flechas y presiona Intro para usar la herramienta.</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Haz clic o arrastra para mover la vista.</translation>
    </message>
    <message>
        <source>Click to see</source>
        <translation>Haz clic para verlo</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Nothing to report. Advice and news appear here as the city runs.</source>
        <translation>Sin novedades. Los consejos y las noticias aparecen aquí a medida que avanza la ciudad.</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Año ant.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Previsto</translation>
    </message>
    <message>
        <source>Left unpaid</source>
        <translation>Sin pagar</translation>
    </message>
    <message>
        <source>A higher tax brings in more, and lowers demand.</source>
        <translation>Un impuesto más alto recauda más, y reduce la demanda.</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Financiación</translation>
    </message>
    <message>
        <source>Underfunded roads and rails crumble.</source>
        <translation>Sin fondos suficientes, las calles y las vías se deterioran.</translation>
    </message>
    <message>
        <source>Underfunded stations cover less ground.</source>
        <translation>Sin fondos suficientes, las estaciones cubren menos terreno.</translation>
    </message>
    <message>
        <source>Pause at each budget</source>
        <translation>Pausar en cada presupuesto</translation>
    </message>
    <message>
        <source>The money will not cover the next budget.</source>
        <translation>El dinero no cubrirá el próximo presupuesto.</translation>
    </message>
    <message>
        <source>The money did not cover the last budget.</source>
        <translation>El dinero no cubrió el último presupuesto.</translation>
    </message>
    <message>
        <source>Raise the tax or lower the funding.</source>
        <translation>Sube el impuesto o baja la financiación.</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>Desastres</translation>
    </message>
    <message>
        <source>Random Disasters</source>
        <translation>Desastres aleatorios</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Next class above</source>
        <translation>Sube al superar</translation>
    </message>
    <message>
        <source>Change in the year</source>
        <translation>Cambio en el año</translation>
    </message>
    <message>
        <source>Assessed value</source>
        <translation>Valor estimado</translation>
    </message>
    <message>
        <source>Worst problems</source>
        <translation>Peores problemas</translation>
    </message>
    <message>
        <source>What made the score</source>
        <translation>Desglose de la puntuación</translation>
    </message>
    <message>
        <source>A perfect city</source>
        <translation>Una ciudad perfecta</translation>
    </message>
    <message>
        <source>This year&apos;s rating</source>
        <translation>Nota de este año</translation>
    </message>
    <message>
        <source>Last year&apos;s score</source>
        <translation>Puntuación anterior</translation>
    </message>
    <message>
        <source>Score: the mean of the two</source>
        <translation>Puntuación: la media</translation>
    </message>
    <message>
        <source>Score, out of %1</source>
        <translation>Puntuación, sobre %1</translation>
    </message>
    <message>
        <source>%1 since last year</source>
        <translation>%1 desde el año pasado</translation>
    </message>
    <message>
        <source>The people judge each January.</source>
        <translation>La gente opina cada enero.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Odds in a week</source>
        <translation>Probabilidad semanal</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Crece</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Decae</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Show the overlay that explains it</source>
        <translation>Mostrar la capa que lo explica</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Click anything on the map with the Inspect tool to see how it is doing, and why.</source>
        <translation>Haz clic en algo del mapa con la herramienta Examinar para ver cómo le va, y por qué.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>The %1 most pressing</source>
        <translation>Las %1 más urgentes</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s) in trouble</source>
        <translation>
            <numerusform>%n zona en apuros</numerusform>
            <numerusform>%n zonas en apuros</numerusform>
        </translation>
    </message>
    <message>
        <source>Troubled Zones</source>
        <translation>Zonas en apuros</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose fewer pixels for each cell.</source>
        <translation>Una imagen de %1 × %2 píxeles es demasiado grande. Elige menos píxeles por casilla.</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>Sandworm</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Move: mouse or arrows
Fire: click or Space
Pause: P
Full screen: Alt+Enter
Close: Esc</source>
        <translation>Mover: ratón o flechas
Disparar: clic o Espacio
Pausa: P
Pantalla completa: Alt+Intro
Cerrar: Esc</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>%1, %2 · population %3 · funds %4</source>
        <extracomment>A scenario&apos;s city, its year, its population and its funds.</extracomment>
        <translation>%1, %2 · %3 hab. · fondos: %4</translation>
    </message>
    <message>
        <source>&amp;Find the 1989 Scenarios…</source>
        <translation>&amp;Buscar los escenarios de 1989…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Install the micropolis-data package, or pick the folder with the files snro.111 to snro.888.</source>
        <translation>Instala el paquete micropolis-data, o elige la carpeta con los archivos snro.111 a snro.888.</translation>
    </message>
    <message>
        <source>From 1989</source>
        <translation>De 1989</translation>
    </message>
    <message>
        <source>That folder does not have the files snro.111 to snro.888.</source>
        <translation>Esa carpeta no tiene los archivos snro.111 a snro.888.</translation>
    </message>
    <message>
        <source>&amp;Win as soon as the goals are met</source>
        <translation>&amp;Ganar en cuanto se cumplan los objetivos</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>Guardar como escenario</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>&amp;Misión:</translation>
    </message>
    <message>
        <source>Goals:</source>
        <translation>Objetivos:</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>Año&amp;s:</translation>
    </message>
    <message>
        <source>&amp;Events:</source>
        <translation>&amp;Eventos:</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>above</source>
        <translation>superior a</translation>
    </message>
    <message>
        <source>below</source>
        <translation>inferior a</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Objetivo %1</translation>
    </message>
    <message>
        <source>Disaster</source>
        <translation>Desastre</translation>
    </message>
    <message>
        <source>Months after the start</source>
        <translation>Meses desde el inicio</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>Remove this event</source>
        <translation>Quitar este evento</translation>
    </message>
    <message>
        <source>Go to a zone that is still waiting.</source>
        <translation>Ir a una zona que sigue esperando.</translation>
    </message>
    <message>
        <source>Start the Clock</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Pick this tool. It is also in the tool box on the left.</source>
        <translation>Elige esta herramienta. También está en la caja de herramientas, a la izquierda.</translation>
    </message>
    <message>
        <source>Saved the scenario as “%1”. Open it to play.</source>
        <translation>El escenario se guardó como «%1». Ábrelo para jugar.</translation>
    </message>
    <message>
        <source>Write Scenario</source>
        <translation>Escribir escenario</translation>
    </message>
    <message>
        <source>S&amp;cenarios…</source>
        <translation>&amp;Escenarios…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>Guardar como esce&amp;nario…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Go back to the start of the scenario.</source>
        <translation>Vuelve al inicio del escenario.</translation>
    </message>
    <message>
        <source>Leave the scenario and keep the city</source>
        <translation>Dejar el escenario y conservar la ciudad</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>Escenarios…</translation>
    </message>
    <message>
        <source>Pick another scenario.</source>
        <translation>Elige otro escenario.</translation>
    </message>
    <message>
        <source>The clock is stopped. Look around, then run it; you can build while it is paused.</source>
        <translation>El reloj está parado. Echa un vistazo y ponlo en marcha; puedes construir durante la pausa.</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Time is up, and you fell short.</source>
        <translation>Se acabó el tiempo, y no lo lograste.</translation>
    </message>
    <message>
        <source>Leave Scenario</source>
        <translation>Dejar el escenario</translation>
    </message>
    <message>
        <source>Go back to the present first.</source>
        <translation>Vuelve primero al presente.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Bulldoze Selection</source>
        <translation>Demoler la selección</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>Regenerar la selección</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Opciones de herramienta</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Pincel más ancho</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Pincel más fino</translation>
    </message>
    <message>
        <source>Square Brush</source>
        <translation>Pincel cuadrado</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersar</translation>
    </message>
    <message>
        <source>Streets and Wires</source>
        <translation>Calles y cables</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Ancho en casillas</translation>
    </message>
    <message>
        <source>Add streets and wires</source>
        <translation>Añadir calles y cables</translation>
    </message>
    <message>
        <source>Hold Shift while you drag to do the opposite.</source>
        <translation>Mantén Mayús al arrastrar para hacer lo contrario.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Click anything to see how it is doing, and why.</source>
        <translation>Haz clic en algo para ver cómo le va, y por qué.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Drag over a district to copy it.</source>
        <translation>Arrastra sobre un barrio para copiarlo.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Gotero</translation>
    </message>
    <message>
        <source>Click anything to take the tool that makes it.</source>
        <translation>Haz clic en algo para tomar la herramienta que lo crea.</translation>
    </message>
    <message>
        <source>Click to build what you copied.</source>
        <translation>Haz clic para construir lo que copiaste.</translation>
    </message>
    <message>
        <source>Drag a rough course, and a river winds along it.</source>
        <translation>Traza un curso aproximado, y un río serpenteará por él.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Extender</translation>
    </message>
    <message>
        <source>Spreads the ground that you start on into its neighbours.</source>
        <translation>Extiende a las casillas vecinas el terreno en el que empiezas.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suavizar</translation>
    </message>
    <message>
        <source>Rounds off coasts and edges, and removes specks.</source>
        <translation>Redondea costas y bordes, y quita las motas.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>The final population, in thousands.</source>
        <translation>La población final, en miles.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Sim Town is a one-line ZX Spectrum game by Digital Prawn with Einar Saukas (2007).</source>
        <translation>Sim Town es un juego de una sola línea para ZX Spectrum, de Digital Prawn con Einar Saukas (2007).</translation>
    </message>
    <message>
        <source>This game did not earn a new place.</source>
        <translation>Esta partida no logró un nuevo puesto.</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Tu nombre:</translation>
    </message>
    <message>
        <source>Your town</source>
        <translation>Tu pueblo</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by keyboard.</source>
        <translation>%1 habitantes en el año 2000: el %2 del máximo posible con teclado.</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by mouse.</source>
        <translation>%1 habitantes en el año 2000: el %2 del máximo posible con ratón.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>Ver la mejor partida</translation>
    </message>
    <message>
        <source>Go On as a Free Town</source>
        <translation>Seguir como pueblo libre</translation>
    </message>
    <message>
        <source>Play past 2000, with demolition and reclaiming.</source>
        <translation>Juega más allá de 2000, pudiendo demoler y ganar tierra al mar.</translation>
    </message>
    <message>
        <source>Final Score</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>New Town Game</source>
        <translation>Nueva partida de Pueblo</translation>
    </message>
    <message>
        <source>Sim Town: grow the largest town between 1900 and 2000.</source>
        <translation>Sim Town: crea el pueblo más grande entre 1900 y 2000.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shows the best next building. The game then cannot enter the hall of fame.</source>
        <translation>Muestra qué conviene construir ahora. La partida ya no podrá entrar en el salón de la fama.</translation>
    </message>
    <message>
        <source>Best Game</source>
        <translation>Mejor partida</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Starts again in 1900, on an empty island.</source>
        <translation>Vuelve a empezar en 1900, en una isla vacía.</translation>
    </message>
    <message>
        <source>Final Score…</source>
        <translation>Puntuación final…</translation>
    </message>
    <message>
        <source>Hall of Fame…</source>
        <translation>Salón de la fama…</translation>
    </message>
    <message>
        <source>By Keyboard</source>
        <translation>Con teclado</translation>
    </message>
    <message>
        <source>By Mouse</source>
        <translation>Con ratón</translation>
    </message>
    <message>
        <source>From This Position</source>
        <translation>Desde esta posición</translation>
    </message>
    <message>
        <source>The town grows while its imbalance is under 0.5.</source>
        <translation>El pueblo crece mientras su desequilibrio sea menor que 0,5.</translation>
    </message>
    <message>
        <source>A larger town, in better balance, grows faster.</source>
        <translation>Un pueblo más grande y más equilibrado crece más rápido.</translation>
    </message>
    <message>
        <source>$1M once there are over 20,000 people, and $1M more for each 100,000.</source>
        <translation>$1&#xa0;M al superar los 20.000 habitantes, y $1&#xa0;M más por cada 100.000.</translation>
    </message>
    <message>
        <source>The century is over. The score is %1.</source>
        <translation>El siglo ha terminado. La puntuación es %1.</translation>
    </message>
    <message>
        <source>Next time, reach balance before the money runs out.</source>
        <translation>La próxima vez, logra el equilibrio antes de que se acabe el dinero.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>The solver is playing.</source>
        <translation>Juega el solucionador.</translation>
    </message>
    <message>
        <source>Build or move to take over.</source>
        <translation>Construye o muévete para tomar el control.</translation>
    </message>
    <message>
        <source>After the waiting orders: imbalance %1, growth a year %2</source>
        <translation>Tras las órdenes pendientes: desequilibrio %1, crecimiento anual %2</translation>
    </message>
    <message>
        <source>Arrows or Q A O P move, and R C I E build. Or pick a tool and click.</source>
        <translation>Muévete con las flechas o Q A O P y construye con R C I E. O elige herramienta y haz clic.</translation>
    </message>
    <message>
        <source>Tax a year</source>
        <translation>Impuesto anual</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>As Fast as Possible</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Unnamed city</source>
        <translation>Ciudad sin nombre</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Edit mode: time stands still and everything is free.</source>
        <translation>Modo Edición: el tiempo se detiene y todo es gratis.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>Modo Edición</translation>
    </message>
    <message>
        <source>Stop time, shape the land and build for free.</source>
        <translation>Detén el tiempo, moldea el terreno y construye gratis.</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Restablecer disposición</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>&amp;Ciudad</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Terreno</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Recent cities</source>
        <translation>Ciudades recientes</translation>
    </message>
    <message>
        <source>New Island</source>
        <translation>Nueva isla</translation>
    </message>
    <message>
        <source>Start from bare land</source>
        <translation>Empieza en tierra virgen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>A saved city, or a classic one</source>
        <translation>Una ciudad guardada o clásica</translation>
    </message>
    <message>
        <source>A guided first town, and challenges</source>
        <translation>Una ciudad guiada, y desafíos</translation>
    </message>
    <message>
        <source>Town Game</source>
        <translation>Partida de Pueblo</translation>
    </message>
    <message>
        <source>Four buildings, a hundred years</source>
        <translation>Cuatro edificios, cien años</translation>
    </message>
    <message>
        <source>Explore This City</source>
        <translation>Explorar esta ciudad</translation>
    </message>
    <message>
        <source>Play with a copy of it</source>
        <translation>Juega con una copia</translation>
    </message>
    <message>
        <source>Plays a city with the seeds 1 to --runs on all cores, and writes the 10th, 50th and 90th percentile of each figure for each year.</source>
        <translation>Juega una ciudad con las semillas de 1 a --runs en todos los núcleos, y escribe los percentiles 10, 50 y 90 de cada cifra para cada año.</translation>
    </message>
    <message>
        <source>How far ahead to look (20).</source>
        <translation>Cuántos años prever (20).</translation>
    </message>
    <message>
        <source>How many seeds to play (32).</source>
        <translation>Cuántas semillas jugar (32).</translation>
    </message>
    <message>
        <source>Write the table there, and not to standard output.</source>
        <translation>Escribir la tabla ahí, y no en la salida estándar.</translation>
    </message>
    <message>
        <source>Forecast: %1%</source>
        <translation>Previsión: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Play many futures, and give the spread of each figure.</source>
        <translation>Jugar muchos futuros y dar la dispersión de cada cifra.</translation>
    </message>
    <message>
        <source>To begin, build a coal plant. Drag out residential and industrial zones beside it, with “Add streets and wires” ticked. Then press Run.</source>
        <translation>Para empezar, construye una central térmica. Arrastra a su lado zonas residenciales e industriales, con la opción «Añadir calles y cables». Luego presiona Iniciar.</translation>
    </message>
    <message>
        <source>Not comparable, as the rules differ: %1.</source>
        <translation>No se puede comparar, porque las reglas difieren: %1.</translation>
    </message>
    <message>
        <source>--%1 takes WxH in cells, from %2 to %3, not “%4”.</source>
        <translation>--%1 admite WxH en casillas, de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>Interrupted before any row was ready. Nothing was written.</source>
        <translation>Se interrumpió antes de tener lista ninguna fila. No se escribió nada.</translation>
    </message>
    <message>
        <source>Interrupted. The table has %1 of the %2 combinations of values.</source>
        <translation>Se interrumpió. La tabla tiene %1 de las %2 combinaciones de valores.</translation>
    </message>
    <message>
        <source>Use at most so many threads. The figures are the same.</source>
        <translation>Usar como máximo este número de hilos. Las cifras son las mismas.</translation>
    </message>
    <message>
        <source>%1 rules are only played on their own island.</source>
        <translation>Las reglas «%1» solo se juegan en su propia isla.</translation>
    </message>
    <message>
        <source>--name is not UTF-8 text.</source>
        <translation>--name no es texto UTF-8.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>Standard output or standard error already goes there.</source>
        <translation>La salida estándar o la de errores ya va ahí.</translation>
    </message>
    <message>
        <source>It is a city. Add --force to replace it.</source>
        <translation>Es una ciudad. Añade --force para reemplazarla.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set admite KEY=VALUE, no «%1».</translation>
    </message>
    <message>
        <source>Set a parameter. This can be given several times.</source>
        <translation>Fijar un parámetro. Se puede indicar varias veces.</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1: desactivar.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: de %2 a %3.</translation>
    </message>
    <message>
        <source>%1: one of %2.</source>
        <translation>%1: un valor entre %2.</translation>
    </message>
    <message>
        <source>Year %1 (%2%)</source>
        <translation>Año %1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Interrupted in the year %1. The city was saved as far as it got.</source>
        <translation>Se interrumpió en el año %1. La ciudad se guardó hasta donde llegó.</translation>
    </message>
    <message>
        <source>Interrupted in the year %1.</source>
        <translation>Se interrumpió en el año %1.</translation>
    </message>
    <message>
        <source>--keys and --from cannot both be standard input.</source>
        <translation>--keys y --from no pueden ser ambos la entrada estándar.</translation>
    </message>
    <message>
        <source>Interrupted. This is the best game that was found so far.</source>
        <translation>Se interrumpió. Esta es la mejor partida encontrada hasta ahora.</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) that the format does not have became rubble.</source>
        <translation>
            <numerusform>%n edificio que el formato no tiene pasó a ser escombros.</numerusform>
            <numerusform>%n edificios que el formato no tiene pasaron a ser escombros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The city’s name became “%1”.</source>
        <translation>El nombre de la ciudad pasó a ser «%1».</translation>
    </message>
    <message>
        <source>Random disasters will be on again.</source>
        <translation>Los desastres aleatorios volverán a estar activados.</translation>
    </message>
    <message>
        <source>The tornado or monster was left out.</source>
        <translation>Se omitió el tornado o el monstruo.</translation>
    </message>
    <message>
        <source>Of the history, only people, crime, pollution and cash flow were kept, for %1 years.</source>
        <translation>Del historial solo se conservaron los habitantes, la delincuencia, la contaminación y el saldo, de %1 años.</translation>
    </message>
    <message>
        <source>This version of Holm does not know “%1”.</source>
        <translation>Esta versión de Holm no conoce «%1».</translation>
    </message>
    <message>
        <source>Residents and jobs added together, or the residents alone in a Town, which has no jobs.</source>
        <translation>La suma de residentes y empleos, o solo los residentes en un Pueblo, que no tiene empleos.</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 admite un valor entre %2, no «%3».</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 admite un entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 admite un número de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>%1 rules have no parameter “%2”.</source>
        <translation>Las reglas «%1» no tienen el parámetro «%2».</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>Los más parecidos: %1.</translation>
    </message>
    <message>
        <source>%1 rules have no scenarios.</source>
        <translation>Las reglas «%1» no tienen escenarios.</translation>
    </message>
    <message>
        <source>The scenario&apos;s verdict does not match its goals.</source>
        <translation>El resultado del escenario no coincide con sus objetivos.</translation>
    </message>
    <message>
        <source>No more residents will move in until the city has a stadium.</source>
        <translation>No llegarán más residentes hasta que la ciudad tenga un estadio.</translation>
    </message>
    <message>
        <source>The tax is driving residents and jobs away.</source>
        <translation>Los impuestos ahuyentan a residentes y empleos.</translation>
    </message>
    <message>
        <source>The population has passed %1. New class: %2.</source>
        <translation>La población ha superado los %1. Nueva categoría: %2.</translation>
    </message>
    <message>
        <source>Residents follow jobs: zone industry and commerce, or lower the tax.</source>
        <translation>Los residentes van donde hay empleo: zonifica industria y comercio, o baja el impuesto.</translation>
    </message>
    <message>
        <source>Jobs follow residents: zone more homes, or lower the tax.</source>
        <translation>El empleo va donde hay residentes: zonifica más viviendas, o baja el impuesto.</translation>
    </message>
    <message>
        <source>It is full of houses, and too few residents and jobs are near for flats: density is %1 and must pass %2.</source>
        <translation>Está llena de casas, y hay pocos residentes y empleos cerca para levantar apartamentos: la densidad es de %1 y debe superar %2.</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>$ al año</translation>
    </message>
    <message>
        <source>Money ($)</source>
        <translation>Dinero ($)</translation>
    </message>
    <message>
        <source>% of population</source>
        <translation>% de la población</translation>
    </message>
    <message>
        <source>The people who live in residential zones.</source>
        <translation>Las personas que viven en zonas residenciales.</translation>
    </message>
    <message>
        <source>Commercial jobs</source>
        <translation>Empleos comerciales</translation>
    </message>
    <message>
        <source>The jobs in commercial zones, each counted as one person.</source>
        <translation>Los empleos de las zonas comerciales; cada uno cuenta como una persona.</translation>
    </message>
    <message>
        <source>Industrial jobs</source>
        <translation>Empleos industriales</translation>
    </message>
    <message>
        <source>The jobs in industrial zones, each counted as one person.</source>
        <translation>Los empleos de las zonas industriales; cada uno cuenta como una persona.</translation>
    </message>
    <message>
        <source>The tax collected at the latest yearly budget.</source>
        <translation>Los impuestos recaudados en el último presupuesto anual.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for roads and rails.</source>
        <translation>Lo que el último presupuesto anual pagó por calles y vías.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for police stations.</source>
        <translation>Lo que el último presupuesto anual pagó por las comisarías.</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for fire stations.</source>
        <translation>Lo que el último presupuesto anual pagó por las estaciones de bomberos.</translation>
    </message>
    <message>
        <source>The taxes less the spending of the latest yearly budget, without the cost of building.</source>
        <translation>Los impuestos menos los gastos del último presupuesto anual, sin el coste de las obras.</translation>
    </message>
    <message>
        <source>The money that the city has, in dollars.</source>
        <translation>El dinero que tiene la ciudad, en dólares.</translation>
    </message>
    <message>
        <source>The residents, as a share of the population.</source>
        <translation>Los residentes, como proporción de la población.</translation>
    </message>
    <message>
        <source>The commercial jobs, as a share of the population.</source>
        <translation>Los empleos comerciales, como proporción de la población.</translation>
    </message>
    <message>
        <source>The industrial jobs, as a share of the population.</source>
        <translation>Los empleos industriales, como proporción de la población.</translation>
    </message>
    <message>
        <source>How strongly residential zones tend to grow or decline, from -2,000 to 2,000.</source>
        <translation>Cuánto tienden a crecer o decaer las zonas residenciales, de -2000 a 2000.</translation>
    </message>
    <message>
        <source>How strongly commercial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>Cuánto tienden a crecer o decaer las zonas comerciales, de -1500 a 1500.</translation>
    </message>
    <message>
        <source>How strongly industrial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>Cuánto tienden a crecer o decaer las zonas industriales, de -1500 a 1500.</translation>
    </message>
    <message>
        <source>Job balance</source>
        <translation>Equilibrio laboral</translation>
    </message>
    <message>
        <source>Jobs less residents, divided by the population: from -1 with only residents to 1 with only jobs.</source>
        <translation>Empleos menos residentes, dividido por la población: de -1 (solo residentes) a 1 (solo empleos).</translation>
    </message>
    <message>
        <source>The mean crime of the developed land, from 0 to 250.</source>
        <translation>La delincuencia media del suelo urbanizado, de 0 a 250.</translation>
    </message>
    <message>
        <source>The mean pollution of the land that has any, from 0 to 255.</source>
        <translation>La contaminación media del suelo contaminado, de 0 a 255.</translation>
    </message>
    <message>
        <source>The mean value of the developed land, from 0 to 250.</source>
        <translation>El valor medio del suelo urbanizado, de 0 a 250.</translation>
    </message>
    <message>
        <source>The mean traffic of the developed land, times 2.4, at the latest yearly evaluation.</source>
        <translation>El tráfico medio del suelo urbanizado, multiplicado por 2,4, en la última evaluación anual.</translation>
    </message>
    <message>
        <source>The mean of the latest yearly rating and the score before it, from 0 to 1,000.</source>
        <translation>La media de la última nota anual y la puntuación anterior, de 0 a 1000.</translation>
    </message>
    <message>
        <source>%1 jobs for %2 residents</source>
        <translation>%1 empleos para %2 residentes</translation>
    </message>
    <message>
        <source>More residents</source>
        <translation>Más residentes</translation>
    </message>
    <message>
        <source>Fires, floods and the other disasters strike by chance.</source>
        <translation>Los incendios, las inundaciones y los demás desastres ocurren al azar.</translation>
    </message>
    <message>
        <source>$M a year</source>
        <translation>M$ al año</translation>
    </message>
    <message>
        <source>Money ($M)</source>
        <translation>Dinero (M$)</translation>
    </message>
    <message>
        <source>% of weight</source>
        <translation>% del peso</translation>
    </message>
    <message>
        <source>Shares of the weight</source>
        <translation>Cuotas del peso</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Town taxes</source>
        <translation>Impuestos del Pueblo</translation>
    </message>
    <message>
        <source>The latest yearly tax of a Town, in millions.</source>
        <translation>El último impuesto anual de un Pueblo, en millones.</translation>
    </message>
    <message>
        <source>Town funds</source>
        <translation>Fondos del Pueblo</translation>
    </message>
    <message>
        <source>The money that a Town has, in millions.</source>
        <translation>El dinero que tiene un Pueblo, en millones.</translation>
    </message>
    <message>
        <source>Residential weight</source>
        <translation>Peso residencial</translation>
    </message>
    <message>
        <source>The homes&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La cuota de las viviendas en el peso de todos los edificios de un Pueblo; lo ideal es un cuarto.</translation>
    </message>
    <message>
        <source>Commercial weight</source>
        <translation>Peso comercial</translation>
    </message>
    <message>
        <source>The shops&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La cuota de las tiendas en el peso de todos los edificios de un Pueblo; lo ideal es un cuarto.</translation>
    </message>
    <message>
        <source>Industrial weight</source>
        <translation>Peso industrial</translation>
    </message>
    <message>
        <source>The factories&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La cuota de las fábricas en el peso de todos los edificios de un Pueblo; lo ideal es un cuarto.</translation>
    </message>
    <message>
        <source>Power weight</source>
        <translation>Peso de la energía</translation>
    </message>
    <message>
        <source>The plants&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>La cuota de las centrales en el peso de todos los edificios de un Pueblo; lo ideal es un cuarto.</translation>
    </message>
    <message>
        <source>How far the four kinds&apos; weights are from a quarter each, added up: a Town grows while it is under 0.5.</source>
        <translation>La suma de lo que se aleja de un cuarto el peso de cada uno de los cuatro tipos: un Pueblo crece mientras sea menor que 0,5.</translation>
    </message>
    <message>
        <source>The waiting orders use up the funds, and no tax would come in time for this.</source>
        <translation>Las órdenes pendientes agotan los fondos, y ningún impuesto llegaría a tiempo para esto.</translation>
    </message>
    <message>
        <source>The town has no money, and no tax would come in time for this.</source>
        <translation>El pueblo no tiene dinero, y ningún impuesto llegaría a tiempo para esto.</translation>
    </message>
    <message>
        <source>Residents: %1</source>
        <translation>Residentes: %1</translation>
    </message>
    <message>
        <source>The residents are shared among the homes: %1 in each.</source>
        <translation>Los residentes se reparten entre las viviendas: %1 en cada una.</translation>
    </message>
    <message>
        <source>Nothing can be built at %1, %2.</source>
        <translation>No se puede construir nada en %1, %2.</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>sin registrar</translation>
    </message>
    <message>
        <source>%1 rules have no disasters.</source>
        <translation>Las reglas «%1» no tienen desastres.</translation>
    </message>
    <message numerus="yes">
        <source>Lots or cells were skipped on %n more line(s).</source>
        <translation>
            <numerusform>Se omitieron parcelas o casillas en %n línea más.</numerusform>
            <numerusform>Se omitieron parcelas o casillas en %n líneas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n lot(s). At %1 %2: %3</source>
        <translation>
            <numerusform>Se omitió %n parcela. En %1 %2: %3</numerusform>
            <numerusform>Se omitieron %n parcelas. En %1 %2: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n cell(s). At %1 %2: %3</source>
        <translation>
            <numerusform>Se omitió %n casilla. En %1 %2: %3</numerusform>
            <numerusform>Se omitieron %n casillas. En %1 %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory for this forecast.</source>
        <translation>No hay memoria suficiente para esta previsión.</translation>
    </message>
    <message>
        <source>The forecast failed: %1</source>
        <translation>La previsión ha fallado: %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>Open sea is all water, so its share of water cannot be set.</source>
        <translation>El mar abierto es todo agua, así que no se puede fijar su proporción de agua.</translation>
    </message>
    <message>
        <source>Forecast from %1, with nothing more built. Dashes mark the median, and eight runs in ten fall within the band.</source>
        <translation>Previsión desde %1, sin construir nada más. La línea discontinua es la mediana, y ocho de cada diez simulaciones caen dentro de la banda.</translation>
    </message>
    <message>
        <source>The city has changed, so the forecast was stopped.</source>
        <translation>La ciudad ha cambiado, así que se detuvo la previsión.</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Thousands of millions, on an axis.</extracomment>
        <translation>%1&#xa0;mil&#xa0;M</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Millions of millions, on an axis.</extracomment>
        <translation>%1&#xa0;B</translation>
    </message>
    <message>
        <source>“%1” was too many changes ago to undo.</source>
        <translation>Ha habido demasiados cambios desde «%1» para deshacerlo.</translation>
    </message>
    <message>
        <source>“%1” was too long ago to undo. The timeline can go further back.</source>
        <translation>«%1» ocurrió hace demasiado para deshacerlo. La cronología permite ir más atrás.</translation>
    </message>
    <message>
        <source>Paused in %1 for a disaster at %2, %3.</source>
        <translation>Pausa en %1 por un desastre en %2, %3.</translation>
    </message>
    <message>
        <source>Paused in %1: the population has fallen from %2 to %3.</source>
        <translation>Pausa en %1: la población ha caído de %2 a %3.</translation>
    </message>
    <message>
        <source>Paused in %1: the treasury is empty.</source>
        <translation>Pausa en %1: las arcas están vacías.</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Todo listo?</translation>
    </message>
    <message>
        <source>Click or press Space to start.</source>
        <translation>Haz clic o pulsa Espacio para empezar.</translation>
    </message>
    <message>
        <source>&amp;Random disasters as well</source>
        <translation>También &amp;desastres aleatorios</translation>
    </message>
    <message>
        <source>Show the Scenario&apos;s Verdict</source>
        <translation>Mostrar el resultado del escenario</translation>
    </message>
    <message>
        <source>Go on with no goal. The city keeps the verdict.</source>
        <translation>Sigue sin objetivo. La ciudad conserva el resultado.</translation>
    </message>
    <message>
        <source>As it stood in %1</source>
        <translation>Situación en %1</translation>
    </message>
    <message>
        <source>The recovered city is in the other window.</source>
        <translation>La ciudad recuperada está en la otra ventana.</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>Algo ha salido mal: %1</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>Algo ha salido mal.</translation>
    </message>
    <message>
        <source>Pause For</source>
        <translation>Pausar en caso de</translation>
    </message>
    <message>
        <source>A Disaster</source>
        <translation>Desastre</translation>
    </message>
    <message>
        <source>A Collapse of the Population</source>
        <translation>Desplome de la población</translation>
    </message>
    <message>
        <source>An Empty Treasury</source>
        <translation>Arcas vacías</translation>
    </message>
    <message>
        <source>Undo went back to %1.</source>
        <translation>Al deshacer se volvió a %1.</translation>
    </message>
    <message>
        <source>Enter Edit Mode</source>
        <translation>Entrar en el modo Edición</translation>
    </message>
    <message>
        <source>Leave Edit Mode</source>
        <translation>Salir del modo Edición</translation>
    </message>
    <message>
        <source>Orders are waiting for tax. The last is done in %1.</source>
        <translation>Hay órdenes a la espera de impuestos. La última se cumplirá en %1.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .holm or .cty.</source>
        <translation>El nombre «%1» debe terminar en .holm o .cty.</translation>
    </message>
    <message>
        <source>--headed is for an output that ends in .cty.</source>
        <translation>--headed es para una salida que termine en .cty.</translation>
    </message>
    <message>
        <source>%1: the file says %2, so Holm took %3.</source>
        <translation>%1: el archivo indica %2, así que Holm usó %3.</translation>
    </message>
    <message>
        <source>That is more than %1 combinations of values.</source>
        <translation>Son más de %1 combinaciones de valores.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>%1 to start with. Taxes yield most, roads cost least, and disasters are rare.</source>
        <translation>%1 para empezar. Los impuestos rinden al máximo, las calles cuestan lo mínimo y los desastres son raros.</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>Media</translation>
    </message>
    <message>
        <source>%1 to start with. Less tax and demand, dearer roads, and twice the disasters.</source>
        <translation>%1 para empezar. Menos recaudación y demanda, calles más caras y el doble de desastres.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>%1 to start with. Least tax and demand, dearest roads, eight times the disasters.</source>
        <translation>%1 para empezar. Recaudación y demanda mínimas, las calles más caras y ocho veces más desastres.</translation>
    </message>
</context>
</TS>
