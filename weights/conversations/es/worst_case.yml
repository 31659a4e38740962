# In Spanish, dense in what the parser finds hard: translated values, superlatives beside a kind,
# negated features, corrections and several questions at once. The first ten businesses have English
# tables. Model-written and model-labelled.
candle_shop_es:
  tables:
    candles:
      noun: candle
      columns:
        candle: [Ember, Vesper, Halo, Willow, Solstice, Nook]
        scent: [cinnamon, lemon, pine, strawberry, honey, peach]
        wax: [soy, beeswax, paraffin]
        holder: [glass, tin, clay]
        burn_hours: 8..90 {} h
        price: 5..45 €{}
        lid: yes/no
        notes: text
  forms:
    order:
      about: order candles
      slots: {candle: candles, units: integer, pickup: date, gift_wrap: yes/no, name: name}
  meanings: |
    scent=cinnamon: canela; canela en rama
    scent=lemon: limón; limones; cítrico
    scent=pine: pino; pinos; bosque
    scent=strawberry: fresa; fresas; frutilla
    scent=honey: miel; mieles; panal
    scent=peach: melocotón; melocotones; durazno
    scent=?: vainilla; jazmín; coco
    wax=soy: soja; soya; vegetal
    wax=beeswax: cera de abeja; cera de abejas; cera virgen
    wax=paraffin: parafina; parafinas; cera mineral
    holder=glass: vidrio; vidrios; cristal
    holder=tin: lata; latas; hojalata
    holder=clay: arcilla; arcillas; barro
    burn_hours: duración; cuánto dura
    price: precio; cuánto cuesta
    lid: tapa; tapadera
    gift_wrap: envoltorio de regalo; envuelta
  conversations: |
    open> {greet}Quiubo parce, {find}tiene velas de [canela](scent=cinnamon)?
    list> {find}la de [soya](wax=soy) [más barata](price lowest)
    offer> {ask}[cuánto vale](price request), [cuánto dura](burn_hours request) {policy}y cómo pago
    offer> {start:order}le encargo [una](units), recogida el [viernes](pickup)
    ask:gift_wrap> {fill}sin [envolver](gift_wrap not)
    ask:name> {fill}[Yésica Marín](name)
    confirm> {no}no, {fill}el [domingo](pickup), no el [viernes](pickup not)
    confirm> {yes}hágale

    open> {find}algo con olor a [vainilla](scent=?)
    nomatch> {find}pues mejor [melocoton](scent=peach)
    list> {find}en [lata](holder=tin), [tapa](lid not) no hace falta
    offer> {ask}[cuánto](price request)?
    offer> {ask}[hace humo](@text request)?
    offer> {off}oye va a llover mañana?

    open> {chat}Mi abuelo era apicultor y lo echo de menos. {find}Busco una que huela a [miel](scent=honey)
    list> {find}con [tapa](lid), {chat}que no quiero que coja polvo
    list> {find}de [cera de abeja](wax=beeswax), la que [más dure](burn_hours highest)
    offer> {ask}[en qué viene](holder request) y [de qué está hecha](wax request)
    offer> {start:order}me llevo [una](units)
    ask:gift_wrap> {fill}[envuelta](gift_wrap) sí, {chat}que yo no tengo maña
    ask:pickup> {fill}retiro el [12 de mayo](pickup)

    open> {ask}entre qué [precios](price range) andan las de [cristal](holder=glass)?
    offer> {find}[frutiya](scent=strawberry) o [limon](scent=lemon or), nada de [parafina](wax=paraffin not)
    list> {find}una [con mecha que chisporrotee](@text)
    offer> {find}otra de [barro](holder=clay) [menos cara](price less)
    ask:scent> {find}a [pino](scent=pine)
    ask:lid> {find}sin [tapadera](lid not)

    open> {greet}Ey qué más pues, {find}velitas de [fresa](scent=strawberry) en [vidrio](holder=glass)
    list> {find}la de [fresa](scent=strawberry) [más duradera](burn_hours highest)
    offer> {ask}[trae tapa](lid request)? [a qué huele](scent request)?
    offer> {find}[tapa](lid not) no quiero
    offer> {start:order}mándeme solo [una](units)
    ask:pickup> {fill}recogida [lunes](pickup)
    ask:gift_wrap> {fill}no hace falta [envolverla](gift_wrap not)
    confirm> {fill}perdón, [martes](pickup) no [lunes](pickup not)

    open> {find}vela aroma [jazmín](scent=?)
    nomatch> {find}y de [coco](scent=?)?
    nomatch> {find}más bien [durazno](scent=peach)
    ask:wax> {find}[soja](wax=soy)
    ask:holder> {find}en tarro de [arcilla](holder=clay)
    offer> {ask}[dura mucho](burn_hours request)?
    offer> {ask}[la mecha es de algodón](@text request)
    offer> {start:order}la pido, [una](units) sola vez, con [papel de regalo](gift_wrap) {chat}que no es para mí

    open> {chat}este año el árbol es de plástico y no huele a nada. {find}algo que huela a [abeto](scent=pine)
    ask:lid> {find}con [tapa](lid) mejor, {chat}no vaya a ser que el gato meta la pata
    list> {ask}[cuánto duran](burn_hours average) de media las de [parafina](wax=paraffin)?
    offer> {find}de [cera de abejas](wax=beeswax) la [menos cara](price lowest)
    offer> {ask}[qué cuesta](price request), [cuántas horas aguanta](burn_hours request) y [de qué cera es](wax request)
    offer> {find}no, [limón](scent=lemon), no [pino](scent=pine not)
    offer> {off}sabes algún villancico?

    open> {greet}Buenas, mi reina, {find}una vela-[canela](scent=cinnamon) sin [tapa](lid not)
    offer> {find}alguna [que espante mosquitos](@text)
    nomatch> {find}bueno, la [enlatada](holder=tin) [más barata](price lowest)
    offer> {ask}[valor](price request)?
    offer> {start:order}sepáreme [una](units) unidad
    ask:gift_wrap> {no}no gracias, {fill}[envoltorio](gift_wrap not) no
    ask:name> {fill}[luz dary ospina](name)

    open> {find}[kanela](scent=cinnamon)
    list> {find}las de [vidro](holder=glass) con [tapita](lid)
    list> {ask}qué [precio](price average) promedio tienen las de [soya](wax=soy)
    offer> {find}con aroma a [limones](scent=lemon), por menos de [15 euros](price below)
    offer> {ask}[cuánto pesa](@text request) y [cuánto cuesta](price request)
    offer> {start:order}venga, [una](units), para recoger el [sábado](pickup), de [envoltorio](gift_wrap not) nada

    open> {greet}Hala, buenas, {find}de [miel](scent=honey) en [hojalata](holder=tin)
    list> {find}la [más cara](price highest) de [soja](wax=soy)
    offer> {ask}[cuánto tarda en gastarse](burn_hours request) y [se puede tapar](lid request)?
    offer> {find}[fresas](scent=strawberry), no [miel](scent=honey not)
    offer> {start:order}encárgame [una](units)
    ask:gift_wrap> {fill}[para regalo](gift_wrap) no estaría mal
    ask:pickup> {fill}la recogida, el [30](pickup)
    confirm> {yes}eso es

    open> {chat}Mi abuela hacía arroz con leche con su ramita. {find}Algo que huela a [esa especia](scent=cinnamon)
    ask:lid> {find}no necesito [tapa](lid not)
    offer> {ask}[se rellena](@text request)?
    offer> {find}en [cristal](holder=glass), que [dure más](burn_hours more)
    offer> {ask}[horas](burn_hours request)?
    offer> {off}cómo se hace el jabón casero

    open> {find}velas de [lavanda](scent=?) en [madera](holder=?)
    nomatch> {find}entonces [melocotones](scent=peach) y en [barro](holder=clay)
    list> {ask}las de [lata](holder=tin) [cuánto duran](burn_hours range), mínimo y máximo?
    offer> {find}que no sea de [soya](wax=soy not)
    offer> {find}[pintada a mano](@text)
    offer> {start:order}quiero [una](units) sin [envolver](gift_wrap not), retiro [hoy](pickup)
    confirm> {fill}mejor [mañana](pickup)

    open> {greet}Tons qué, {find}[parafna](wax=paraffin) con olor a [pinos](scent=pine)
    offer> {ask}[a cómo](price request) {policy}y mandan a provincia?
    offer> {thank}sale, gracias

    open> {greet}Holis, {find}tenés algo con [frutillas](scent=strawberry)?
    ask:holder> {find}[latita](holder=tin)
    ask:lid> {find}[tapa](lid) sí, {chat}no me gusta que pierda olor
    list> {compare}entre [Halo](candle) y [Nook](candle) cuál [dura más](burn_hours highest)
    offer> {ask}[es vegana](@text request), [cuánto rinde](burn_hours request)?
    offer> {start:order}dale, [una](units)
    ask:name> {fill}[Milagros Paz](name)

    open> {chat}La cocina me huele a fritanga. {find}Algo [cítrico](scent=lemon)
    ask:wax> {find}[de abeja](wax=beeswax)
    nomatch> {find}pues [cera vegetal](wax=soy)
    offer> {ask}[recipiente](holder request)?
    offer> {find}de [cristal](holder=glass not) no, que se rompe
    offer> {start:order}ponme [una](units), recogida [jueves](pickup)
    ask:gift_wrap> {fill}así, sin [papel](gift_wrap not)

furniture_store_es:
  tables:
    pieces:
      noun: piece
      columns:
        piece: [Arden, Bexley, Colby, Dover, Elgin, Farrow]
        kind: [chair, table, wardrobe, desk, bookcase, stool]
        material: [oak, walnut, steel, wicker, marble]
        room: [kitchen, bedroom, garden, office]
        weight: 2..90 {} kg
        price: 25..900 €{}
        folding: yes/no
        notes: text
  forms:
    delivery:
      about: have a piece delivered
      slots: {piece: pieces, units: integer, day: date, assembly: yes/no, phone: phone}
  meanings: |
    kind=chair: silla; sillas; asiento con respaldo
    kind=table: mesa; mesas; mesita
    kind=wardrobe: armario; armarios; ropero; placard
    kind=desk: escritorio; escritorios; pupitre
    kind=bookcase: estantería; estanterías; librero
    kind=stool: taburete; taburetes; banqueta
    kind=?: sofá; cuna; espejo
    material=oak: roble; robles; encino
    material=walnut: nogal; nogales
    material=steel: acero; aceros; metálico
    material=wicker: mimbre; mimbres; trenzado
    material=marble: mármol; mármoles; piedra
    room=kitchen: cocina; cocinas
    room=bedroom: dormitorio; dormitorios; recámara
    room=garden: jardín; jardines; patio
    room=office: oficina; oficinas; despacho
    folding: plegable; se dobla
    assembly: montaje; armado
    weight: peso; cuánto pesa
  conversations: |
    open> {greet}Che, buenas, {find}el [placard](kind=wardrobe) [más barato](price lowest) que tengan
    offer> {ask}[cuánto sale](price request), [de qué es](material request) y [cuánto pesa](weight request)
    offer> {find}y en [roble](material=oak)?
    offer> {start:delivery}dale, mandame [uno](units), entrega el [jueves](day)
    ask:assembly> {fill}con [armado](assembly), {chat}ya no tengo veinte años
    confirm> {fill}el [jueves](day not) no, el [sábado](day)

    open> {find}teneis [sofas](kind=?)
    nomatch> {find}entonces [sillas](kind=chair) de [jardin](room=garden)
    list> {find}la [silla](kind=chair) [menos pesada](weight lowest)
    offer> {find}que sea [plegable](folding) {chat}no tengo casi sitio
    offer> {ask}[aguanta la lluvia](@text request)?
    offer> {start:delivery}ponme [cuatro](units), [montaje](assembly not) no gracias

    open> {chat}Tengo las novelas amontonadas por el suelo. {find}Necesito [dónde colocar los libros](kind=bookcase)
    ask:material> {find}de [nogal](material=walnut)
    list> {ask}¿[cuánto cuesta](price average) de media una [estantería](kind=bookcase)?
    offer> {find}no, mejor un [escritorio](kind=desk) para la [recámara](room=bedroom)
    ask:folding> {find}no hace falta que [se pliegue](folding not)
    offer> {ask}[garantía](@text request)?

    open> {find}[mesa](kind=table) [cocina](room=kitchen) [marmol](material=marble)
    list> {find}un [tabuerte](kind=stool) de [acero](material=steel) [más ligero](weight less)
    offer> {find}algo [de estilo nórdico](@text), de [mimbre](material=wicker not) no
    offer> {start:delivery}pido [uno](units)
    ask:assembly> {no}no, {fill}sin [montaje](assembly not)
    done> {off}quién ganó el clásico

    open> {greet}Órale, buenas tardes, {find}un [ropero](kind=wardrobe) de [encino](material=oak)
    list> {find}el [armario](kind=wardrobe) que [pese menos](weight lowest)
    offer> {ask}[cuántas puertas tiene](@text request) y [qué vale](price request)
    offer> {start:delivery}encargo [uno](units)
    ask:day> {fill}llegada el [20 de abril](day)
    ask:assembly> {fill}no necesito que lo [armen](assembly not)
    confirm> {no}no, {fill}el [21](day), no el [20](day not)

    open> {chat}Empiezo a teletrabajar y estoy con el portátil en la cama. {find}Busco [algo donde poner el ordenador](kind=desk)
    ask:folding> {find}[plegable](folding) sí, {chat}que el piso no da para más
    ask:material> {find}[asero](material=steel)
    list> {find}[escritorio](kind=desk) [más barato](price lowest)
    offer> {ask}[cuánto](price request)?
    offer> {find}y una [silla](kind=chair) de [oficina](room=office)
    offer> {ask}[se pliega](folding request), [pesa mucho](weight request) {policy}y cuándo llega?

    open> {find}[cunas](kind=?) de [bambú](material=?)
    nomatch> {find}pues una [mesita](kind=table) de [dormitorio](room=bedroom)
    list> {find}[plegables](folding not) no, por favor
    list> {ask}entre qué [precios](price range) van las [mesas](kind=table) de [nogal](material=walnut)
    offer> {find}una [con cajón secreto](@text)
    nomatch> {find}mejor en [mármol](material=marble)
    offer> {start:delivery}me traen [una](units) con [montaje](assembly), {chat}no tengo ni destornillador

    open> {greet}Alo, mire, fíjese que {find}ando buscando [banquetas](kind=stool) para la [cosina](room=kitchen)
    list> {find}de los [taburetes](kind=stool), el [más liviano](weight lowest)
    offer> {find}en [minbre](material=wicker) no lo hay?
    offer> {ask}[peso](weight request)?
    offer> {find}un [librero](kind=bookcase) [menos caro](price less)
    offer> {off}cómo quito una mancha de vino de la camisa

    open> {find}mueble-[estanteria](kind=bookcase) pal [despacho](room=office)
    ask:folding> {find}sin ser [plegable](folding not)
    offer> {ask}[cuánto pesan](weight average) de media las de [roble](material=oak)?
    offer> {start:delivery}quiero [una](units), entrega [mañana](day)
    ask:assembly> {fill}el [montaje](assembly not) me sobra
    ask:phone> {fill}[611 40 28 73](phone)

    open> {greet}Qué fue, ñaño, {find}la [mesa](kind=table) de [jardín](room=garden) [más pesada](weight highest)
    offer> {ask}[en qué está hecha](material request), [se dobla](folding request) y [cuánto vale](price request)
    offer> {find}[acero](material=steel), no [mármol](material=marble not)
    offer> {start:delivery}deme [una](units)
    ask:assembly> {fill}[montada](assembly), {chat}que no entiendo los planos
    ask:day> {fill}entrega para el [martes](day)
    confirm> {fill}mejor [miércoles](day)

    open> {chat}Ya no me cabe la ropa en ningún lado. {find}Algo [para colgar camisas](kind=wardrobe)
    ask:room> {find}para el [dormitorio](room=bedroom)
    list> {ask}[precio](price average) medio de los [armarios](kind=wardrobe)
    offer> {find}un [armaro](kind=wardrobe) de [nogal](material=walnut) [más barato](price less)
    offer> {ask}[qué fondo tiene](@text request)?
    offer> {start:delivery}pido [uno](units), no hace falta [montarlo](assembly not)

    open> {find}[espejos](kind=?) para el [baño](room=?)
    nomatch> {find}bueno, [sillas](kind=chair) de [mimbre](material=wicker)
    ask:folding> {find}[plegables](folding), {chat}no las uso a diario
    list> {find}[sillas](kind=chair), las [menos caras](price lowest)
    offer> {ask}[qué tal de precio](price request)
    offer> {find}[apilables](@text) no hay?
    offer> {off}a qué hora juega el Barça

    open> {find}[escritorios](kind=desk) en [rroble](material=oak)
    offer> {ask}[pesa](weight request)?
    offer> {find}no, [estanterías](kind=bookcase)
    offer> {describe}cuéntame de esa

    open> {greet}Hola, majo, {find}un [taburete](kind=stool) de [nogal](material=walnut) no muy [caro](price lowest)
    offer> {ask}[gira](@text request)? [cuánto pesa](weight request)?
    offer> {find}para [cocina](room=kitchen), no para [oficina](room=office not)
    list> {pick}el [segundo](@position)
    propose> {yes}sí, {fill}solo [uno](units)
    ask:assembly> {fill}[armado](assembly not) no preciso

    open> {chat}Vienen doce a cenar y comemos en el sofá. {find}Algo [donde comer todos](kind=table)
    ask:material> {find}[pino](material=?)
    nomatch> {find}entonces [roble](material=oak)
    list> {ask}[cuánto pesan](weight range) las [mesas](kind=table), de menos a más
    offer> {find}una [extensible](@text)
    offer> {ask}[material](material request)?
    offer> {start:delivery}traedme [una](units) el [23](day)
    confirm> {fill}no, el [22](day)

bakery_counter_es:
  tables:
    bakes:
      noun: bake
      columns:
        bake: [Sunrise, Duchess, Old Mill, Velvet, Harvest, Daisy]
        kind: [cake, biscuit, bread, pie, doughnut]
        flavour: [apple, cherry, carrot, cheese, almond, pumpkin]
        servings: 1..24
        price: 2..60 ${}
        sugar: yes/no
        gluten_free: yes/no
        notes: text
  forms:
    order:
      about: order a bake
      slots: {bake: bakes, units: integer, pickup: date, hour: time, candles: yes/no, name: name}
  meanings: |
    kind=cake: tarta; tartas; pastel; torta
    kind=biscuit: galleta; galletas; pastas de té
    kind=bread: pan; panes; hogaza
    kind=pie: empanada; empanadas; pay
    kind=doughnut: rosquilla; rosquillas; dona
    kind=?: helado; churros; flan
    flavour=apple: manzana; manzanas; reineta
    flavour=cherry: cereza; cerezas; guinda
    flavour=carrot: zanahoria; zanahorias
    flavour=cheese: queso; quesos; quesito
    flavour=almond: almendra; almendras; almendrado
    flavour=pumpkin: calabaza; calabazas; zapallo
    flavour=?: piña; mango
    servings: raciones; para cuántos alcanza
    sugar: azúcar; azucarado
    gluten_free: sin gluten; para celíacos
    candles: velas; velitas
  conversations: |
    open> {greet}Qué onda, oiga, {find}un [pastel](kind=cake) de [zanaoria](flavour=carrot) [para diez](servings fits)
    offer> {ask}[en cuánto sale](price request), [para cuántos alcanza](servings request) {policy}y aceptan tarjeta?
    offer> {start:order}apárteme [uno](units) para recoger [mañana](pickup)
    ask:candles> {fill}[velitas](candles not) no, gracias
    ask:hour> {fill}a las [cinco](hour)
    confirm> {no}no no, {fill}a las [seis](hour), no a las [cinco](hour not)

    open> {chat}A mi padre le han sacado diabetes. {find}Quería [galletas](kind=biscuit) sin [azúcar](sugar not)
    ask:flavour> {find}de [almendras](flavour=almond)
    list> {find}las [galletas](kind=biscuit) [más económicas](price lowest)
    offer> {ask}[llevan huevo](@text request)?
    offer> {find}y [pan](kind=bread) [sin gluten](gluten_free)?
    offer> {ask}[a cómo](price request)

    open> {find}hay [donas](kind=doughnut) de [piña](flavour=?)
    nomatch> {find}de [cereza](flavour=cherry) entonces
    ask:sugar> {find}con [azúcar](sugar), {chat}hoy no estoy a dieta
    offer> {start:order}quiero [una](units) nomás, retiro [hoy](pickup)
    ask:candles> {no}no hace falta
    done> {off}me ayudas con la tarea de mate?

    open> {ask}de cuánto a cuánto van los [precios](price range) de las [tartas](kind=cake)
    offer> {find}la de [queso](flavour=cheese) [más grande](servings highest)
    offer> {find}mejor [empanada](kind=pie) de [zapallo](flavour=pumpkin) o de [mansana](flavour=apple or)
    list> {find}alguna [hecha en horno de leña](@text)
    offer> {start:order}encargo [una](units) con [velas](candles), {chat}que no se cumplen ochenta todos los días
    ask:pickup> {fill}recogida [3 de junio](pickup)

    open> {greet}Hola vecina, {find}la [torta](kind=cake) de [manzana](flavour=apple) [más chica](servings lowest)
    offer> {ask}[cuánto sale](price request) y [cuántos comen](servings request)
    offer> {start:order}te encargo [una](units)
    ask:pickup> {fill}retiro el [viernes](pickup)
    ask:candles> {fill}con [velitas](candles), {chat}aunque ya no le entran todas
    confirm> {no}no, {fill}[sábado](pickup), no [viernes](pickup not)

    open> {find}tienen [churros](kind=?)?
    nomatch> {find}pues [rosquillas](kind=doughnut)
    ask:sugar> {find}[azúcar](sugar not) no, gracias
    list> {find}las [rosquiyas](kind=doughnut) [menos caras](price lowest)
    offer> {ask}[son fritas](@text request)?
    offer> {find}no, de [almendra](flavour=almond), no de [cereza](flavour=cherry not)
    offer> {start:order}ponme [una](units) caja, no hacen falta [velas](candles not)

    open> {chat}Mi nena cumple cinco el domingo. {find}Necesito [algo para soplar las velas](kind=cake)
    ask:flavour> {find}de [guindas](flavour=cherry)
    ask:gluten_free> {find}[para celíacos](gluten_free) sí, {chat}no puede ni probar el trigo
    offer> {ask}[lleva azúcar](sugar request), [qué cuesta](price request) {policy}y la traen a casa?
    offer> {find}una [decorada con unicornios](@text)
    nomatch> {find}mejor de [qeso](flavour=cheese)
    offer> {ask}[porciones](servings request)?

    open> {greet}Buenas, maestro, {find}[pan](kind=bread) de [calabaza](flavour=pumpkin)
    offer> {ask}[precio](price average) promedio de los [panes](kind=bread)?
    offer> {find}el [pay](kind=pie) de [manzanas](flavour=apple) [más barato](price lowest)
    offer> {find}no hace falta que sea [sin gluten](gluten_free dontcare)
    offer> {start:order}pido [uno](units), recojo a las [8](hour)
    ask:candles> {fill}sin [velas](candles not)
    done> {off}qué número salió en la lotería

    open> {find}[gayetas](kind=biscuit) de [zanahoria](flavour=carrot)
    ask:sugar> {find}que no lleven [azucar](sugar not)
    offer> {ask}[cuánto aguantan](@text request)?
    offer> {ask}[de qué son](flavour request) y [a cuánto están](price request)
    offer> {find}algo de [mango](flavour=?)
    nomatch> {find}entonces [tartas](kind=cake) [almendradas](flavour=almond)

    open> {greet}Bon dia, nena, {find}la [empanada](kind=pie) de [queso](flavour=cheese) [más grande](servings highest)
    offer> {ask}[qué vale](price request), [da para muchos](servings request) y [se puede congelar](@text request)?
    offer> {start:order}guárdame [una](units)
    ask:hour> {fill}recogida a la [una y media](hour)
    ask:candles> {fill}de [velas](candles not) nada
    confirm> {fill}a las [dos](hour) mejor

    open> {chat}Me toca llevar algo a la oficina. {find}De [esas con agujero](kind=doughnut)
    ask:flavour> {find}[cerezas](flavour=cherry)
    ask:sugar> {find}con [azúcar](sugar), {chat}aquí nadie se cuida
    list> {ask}entre qué [precios](price range) están las [donas](kind=doughnut)
    offer> {ask}[cuánto](price request)?
    offer> {start:order}[una](units) bandeja, retiro [lunes](pickup)

    open> {find}[flan](kind=?) de [coco](flavour=?)
    nomatch> {find}pues [pastel](kind=cake) de [calabasa](flavour=pumpkin)
    offer> {find}un [pastel](kind=cake) [más pequeño](servings less), [azúcar](sugar not) no
    offer> {ask}[lleva alcohol](@text request)
    offer> {find}de [manzana](flavour=apple), no de [calabaza](flavour=pumpkin not)
    offer> {start:order}pido [uno](units), con [velas](candles) {chat}pero que él no se entere

    open> {greet}Upe, buenas, {find}[panes](kind=bread) con [almendra](flavour=almond)
    list> {find}el [pan](kind=bread) [menos caro](price lowest), [de masa madre](@text)
    offer> {off}me pasas el número de un taxi

    open> {greet}Hola, caserita, {find}[galletitas](kind=biscuit) de [queso](flavour=cheese)
    ask:gluten_free> {find}sí, [sin gluten](gluten_free)
    offer> {ask}[a cuánto están](price request) y [son crocantes](@text request)?
    offer> {find}unas [galletas](kind=biscuit) [más baratas](price less)
    offer> {start:order}[una](units) bolsita
    ask:pickup> {fill}recojo el [martes](pickup)

    open> {find}[helado](kind=?)?
    nomatch> {find}bueno, una [hogaza](kind=bread)
    offer> {ask}[sabor](flavour request)?
    offer> {find}con [zanahorias](flavour=carrot), y de [azúcar](sugar not) nada
    list> {ask}[para cuántos dan](servings average) de media los [pasteles](kind=cake)
    offer> {find}el de [sereza](flavour=cherry) [más caro](price highest)
    offer> {start:order}ese, [uno](units), [velitas](candles) sí

knitwear_outlet_es:
  tables:
    garments:
      noun: garment
      columns:
        garment: [Aran, Skye, Tundra, Maple, Fjord, Linnet]
        kind: [scarf, gloves, hat, sweater, socks, jacket]
        fabric: [wool, cotton, silk, linen, leather]
        colour: [red, green, yellow, grey, black, purple]
        price: 6..220 €{}
        lined: yes/no
        notes: text
  forms:
    hold:
      about: put a garment aside
      slots: {garment: garments, units: integer, day: date, bag: yes/no, name: name}
  meanings: |
    kind=scarf: bufanda; bufandas; chalina
    kind=gloves: guante; guantes; manoplas
    kind=hat: gorro; gorros; sombrero
    kind=sweater: jersey; jerséis; suéter; chompa
    kind=socks: calcetín; calcetines; medias
    kind=jacket: chaqueta; chaquetas; chamarra; campera
    kind=?: falda; corbata; bañador
    fabric=wool: lana; lanas; merino
    fabric=cotton: algodón; algodones
    fabric=silk: seda; sedas; sedoso
    fabric=linen: lino; linos
    fabric=leather: cuero; cueros; piel
    colour=red: rojo; rojas; colorado
    colour=green: verde; verdes; oliva
    colour=yellow: amarillo; amarillas; mostaza
    colour=grey: gris; grises; plomo
    colour=black: negro; negras; azabache
    colour=purple: morado; moradas; lila
    colour=?: naranja; celeste
    lined: forro; forrado
    bag: bolsa; bolsita
  conversations: |
    open> {greet}Habla causa, {find}una [chompa](kind=sweater) [ploma](colour=grey) de [algodon](fabric=cotton)
    offer> {ask}[cuánto está](price request) y [se encoge al lavarla](@text request)?
    offer> {find}una [chompa](kind=sweater) [más barata](price less)
    offer> {start:hold}sepárame [una](units)
    ask:bag> {fill}sin [bolsa](bag not) nomás
    confirm> {fill}mejor el [lunes](day) en vez del [martes](day not)

    open> {chat}Salgo a las seis y llego helada. {find}Algo [para abrigar las manos](kind=gloves)
    ask:lined> {find}con [forro](lined), {chat}no aguanto el frío
    list> {find}los [guantes](kind=gloves) de [piel](fabric=leather) [menos caros](price lowest)
    offer> {ask}[de qué color son](colour request), [qué valen](price request), [sirven para el móvil](@text request)?
    offer> {start:hold}guárdame [un](units) par, recogida [pasado mañana](day)
    ask:bag> {yes}sí, {fill}con [bolsa](bag), {chat}que no llevo bolso

    open> {find}[corbatas](kind=?) de [seda](fabric=silk)
    nomatch> {find}vale, más bien una [bufanda](kind=scarf)
    ask:colour> {find}[amariya](colour=yellow)
    nomatch> {find}pues [morada](colour=purple)
    offer> {find}[lana](fabric=wool not) no que me pica
    offer> {ask}[precio](price request)?

    open> {greet}Aúpa! {ask}[qué cuestan](price average) de promedio las [chaquetas](kind=jacket)?
    offer> {find}de [lino](fabric=linen), [verde](colour=green), [forro](lined not) no necesito
    offer> {find}y [calcetines](kind=socks) [rojos](colour=red) [con dibujos de renos](@text)
    nomatch> {find}[gorro](kind=hat) [negro](colour=black), el [más caro](price highest)
    offer> {off}cuál es la capital de Islandia

    open> {greet}Qué hubo, compa, {find}la [chamarra](kind=jacket) de [cuero](fabric=leather) [más barata](price lowest)
    ask:lined> {find}sin [forro](lined not)
    offer> {ask}[qué cuesta](price request), [de qué color viene](colour request) {policy}y se puede cambiar?
    offer> {find}[negra](colour=black), no [gris](colour=grey not)
    offer> {start:hold}apártame [una](units), recogida el [jueves](day)
    ask:bag> {fill}[bolsa](bag not) no, gracias
    confirm> {no}no, {fill}el [viernes](day)

    open> {chat}siempre tengo los pies como témpanos en la cama. {find}algo [para los pies](kind=socks) de [lana](fabric=wool)
    ask:colour> {find}[grises](colour=grey) o [verdes](colour=green or)
    list> {ask}de cuánto a cuánto [salen](price range) las [medias](kind=socks)?
    offer> {find}unos [calsetines](kind=socks) [más baratos](price less)
    offer> {ask}[hacen bolitas](@text request)?
    offer> {start:hold}guárdeme [un](units) par
    ask:bag> {fill}no necesito [bolsita](bag not)

    open> {find}[sueter](kind=sweater) [naranja](colour=?)
    nomatch> {find}mejor [mostaza](colour=yellow)
    ask:fabric> {find}de [algodón](fabric=cotton)
    offer> {find}uno [de cuello alto](@text)
    offer> {ask}[cuánto](price request)
    offer> {find}y [bufandas](kind=scarf) [rojas](colour=red) de [seda](fabric=silk)
    list> {find}de las [bufandas](kind=scarf) la [más cara](price highest)

    open> {greet}Ave María, buenas, {find}un [gorrito](kind=hat) [lila](colour=purple) [forrado](lined), {chat}que ya no me queda pelo
    offer> {ask}[de qué está hecho](fabric request) y [cuánto vale](price request)
    offer> {find}de [lino](fabric=linen not) no
    offer> {start:hold}me reserva [uno](units) con [bolsa](bag) para el [3](day)
    confirm> {fill}el [4](day), que el [3](day not) es festivo
    done> {off}cuánto es 15 por 12

    open> {find}[guantes](kind=gloves) [berdes](colour=green)
    ask:lined> {find}[forrados](lined not) no
    offer> {find}[jerseis](kind=sweater) en [morado](colour=purple) hasta [50](price at_most)
    list> {ask}[precio](price average) medio de los de [lana](fabric=wool)
    offer> {ask}[dónde lo fabrican](@text request)

    open> {greet}Che, qué tal, {find}[camperas](kind=jacket) [verdes](colour=green)
    ask:fabric> {find}[lino](fabric=linen) o [algodón](fabric=cotton or)
    list> {find}la [campera](kind=jacket) [menos cara](price lowest)
    offer> {ask}[viene forrada](lined request), [cuánto sale](price request) y [tiene bolsillos](@text request)?
    offer> {start:hold}reservame [una](units), retiro el [viernes](day)
    ask:bag> {fill}con [bolsa](bag), {chat}así no se ensucia
    confirm> {no}no, {fill}[sábado](day), no [viernes](day not)

    open> {chat}Cada invierno acabo afónica. {find}Algo [para el cuello](kind=scarf)
    ask:colour> {find}[roja](colour=red)
    offer> {find}de [ceda](fabric=silk), sin [forro](lined not)
    offer> {ask}[material](fabric request)?
    offer> {find}[amarilla](colour=yellow), no [roja](colour=red not)
    offer> {start:hold}me quedo [una](units), la [bolsa](bag not) no la quiero

    open> {find}[faldas](kind=?) [celestes](colour=?)
    nomatch> {find}más bien [gorros](kind=hat) de [lana](fabric=wool)
    list> {ask}cuál es el [precio](price average) medio de un [gorro](kind=hat)
    offer> {find}uno [con pompón](@text), [gris](colour=grey)
    offer> {ask}[qué vale](price request)
    offer> {off}nevará este finde?

    open> {find}[manoplas](kind=gloves) [negras](colour=black) de [quero](fabric=leather)
    offer> {find}[guantes](kind=gloves) [más baratos](price less)
    nomatch> {find}pues en [algodon](fabric=cotton)

    open> {greet}Hola, guapa, {find}el [jersey](kind=sweater) [rojo](colour=red) [menos caro](price lowest)
    ask:fabric> {find}[lanita](fabric=wool)
    offer> {ask}[abriga](@text request)? [qué cuesta](price request)? {policy}y puedo pagar allí?
    offer> {start:hold}apártame [uno](units)
    ask:day> {fill}recogida [miércoles](day)
    ask:bag> {fill}nada de [bolsas](bag not)

    open> {chat}Me he rapado y se me congelan las orejas. {find}Algo [para la cabeza](kind=hat)
    ask:lined> {find}no necesito [forro](lined not)
    ask:colour> {find}[marrón](colour=?)
    nomatch> {find}pues [negro](colour=black)
    offer> {ask}[color](colour request)?
    offer> {find}y unas [medias](kind=socks) [moradas](colour=purple)
    list> {find}[que no aprieten](@text)

evening_classes_es:
  tables:
    classes:
      noun: class
      columns:
        class: [First Steps, Open Studio, Night Owls, Masterwork, Fresh Start]
        activity: [cooking, sewing, drawing, swimming, singing, chess, pottery]
        level: [beginner, intermediate, advanced]
        audience: [children, teenagers, adults]
        minutes: 30..180 {} min
        fee: 8..70 €{}
        homework: yes/no
        notes: text
  forms:
    enrol:
      about: book a class
      slots: {class: classes, people: integer, day: date, locker: yes/no, email: email}
  meanings: |
    activity=cooking: cocina; cocinar; guisar
    activity=sewing: costura; coser; corte y confección
    activity=drawing: dibujo; dibujos; dibujar
    activity=swimming: natación; nadar; piscina
    activity=singing: canto; cantar; coro
    activity=chess: ajedrez; jaque mate
    activity=pottery: alfarería; cerámica; torno
    activity=?: boxeo; esgrima; teatro
    level=beginner: principiante; principiantes; desde cero
    level=intermediate: intermedio; intermedios; nivel medio
    level=advanced: avanzado; avanzados; expertos
    audience=children: niño; niños; infantil
    audience=teenagers: adolescente; adolescentes; juvenil
    audience=adults: adulto; adultos; mayores de edad
    homework: deberes; tarea
    locker: taquilla; casillero
    minutes: duración; cuánto dura
    fee: precio; cuota
  conversations: |
    open> {greet}Wena, cachái que {find}busco clases de [natacion](activity=swimming) pa [niños](audience=children)
    offer> {ask}[cuánto sale](fee request), [cuánto dura](minutes request) {policy}y cómo se paga
    offer> {start:enrol}ya po, para [una](people) persona, inicio el [lunes](day)
    ask:locker> {fill}[casillero](locker not) no necesito
    confirm> {no}no, {fill}[miércoles](day), no [lunes](day not)

    open> {chat}Me independicé y vivo de latas. {find}Quiero aprender a [hacerme la comida](activity=cooking)
    ask:level> {find}[desde cero](level=beginner)
    ask:homework> {find}sin [deberes](homework not) por favor
    list> {find}el taller de [cocina](activity=cooking) [más corto](minutes lowest)
    offer> {ask}[quién lo imparte](@text request)?
    offer> {start:enrol}apúntame, solo [uno](people), con [taquilla](locker) {chat}que no me fío de nadie

    open> {find}dan [boxeo](activity=?)?
    nomatch> {find}bueno, [ajedres](activity=chess) [avanzado](level=advanced)
    offer> {ask}[cuanto](fee request)
    offer> {find}no, [dibujo](activity=drawing), no [ajedrez](activity=chess not)
    list> {find}con [tarea](homework), {chat}si no el chamaco no practica
    offer> {off}cuéntame un chiste

    open> {ask}[cuánto duran](minutes average) en promedio las clases de [canto](activity=singing)
    offer> {find}curso-[costura](activity=sewing) para [adultos](audience=adults), el [más barato](fee lowest)
    offer> {find}o de [ceramica](activity=pottery), [en grupo reducido](@text)
    offer> {ask}[para qué edades es](audience request) y [mandan algo para casa](homework request)?
    offer> {start:enrol}reserva [una](people) plaza
    ask:locker> {fill}con [taquilla](locker)

    open> {greet}Kaixo, {find}la clase de [dibujo](activity=drawing) [más larga](minutes highest)
    ask:audience> {find}para [adolescentes](audience=teenagers)
    offer> {ask}[qué cuesta](fee request), [cuánto tiempo es](minutes request) y [hay que llevar material](@text request)?
    offer> {start:enrol}apunta a [una](people) persona
    ask:day> {fill}comienzo el [2 de octubre](day)
    ask:locker> {fill}sin [taquilla](locker not)
    confirm> {fill}el [9](day) en lugar del [2](day not)

    open> {chat}Me caso en junio y quiero hacerme el vestido. {find}Algo para aprender a [coser](activity=sewing)
    ask:level> {find}[prinsipiante](level=beginner)
    ask:homework> {find}con [deberes](homework), {chat}no me sobra tiempo para aprender
    offer> {find}una de [costura](activity=sewing) [más económica](fee less)
    offer> {ask}[duración](minutes request)?
    offer> {start:enrol}voy yo, [una](people) sola, no hace falta [taquilla](locker not)

    open> {find}clases de [esgrima](activity=?) o [teatro](activity=? or)
    nomatch> {find}pues entonces [canto](activity=singing)
    list> {find}nivel [intermedio](level=intermediate), [tareas](homework not) no gracias
    offer> {ask}[dan diploma](@text request)?
    offer> {find}[avanzados](level=advanced), no [intermedio](level=intermediate not)
    offer> {off}tradúceme esto al francés porfa

    open> {greet}Buenas, profe, {chat}a mi peque le da pánico el agua. {find}Quiero que aprenda a [nadar](activity=swimming)
    list> {ask}entre qué [precios](fee range) está la [natación](activity=swimming) [infantil](audience=children)?
    offer> {find}[con monitor dentro del agua](@text)
    offer> {ask}[cuánto cobran](fee request) y [qué nivel piden](level request)
    offer> {start:enrol}inscribo a [un](people) niño
    ask:locker> {fill}con [casillero](locker), {chat}que no tenemos dónde dejar nada

    open> {find}taller [alfareria](activity=pottery) [adultos](audience=adults)
    ask:homework> {find}nada de [tarea](homework not)
    list> {find}[ajedrez](activity=chess), la [menos cara](fee lowest)
    offer> {find}no, mejor [cosina](activity=cooking)
    offer> {ask}[cuánto es](fee request)?

    open> {greet}Hola, vale, mira, {find}[cerámica](activity=pottery) para [principiantes](level=beginner)
    list> {find}la de [cerámica](activity=pottery) [menos larga](minutes lowest)
    offer> {ask}[cuánto piden](fee request), [ponen deberes](homework request) {policy}y dónde queda
    offer> {start:enrol}[un](people) cupo porfa
    ask:locker> {fill}[taquilla](locker not) no, gracias
    ask:day> {fill}llegada el [jueves](day)
    confirm> {fill}mejor el [viernes](day)

    open> {chat}Mi hijo vio Gambito de dama y no habla de otra cosa. {find}Clases de [lo del jaque mate](activity=chess)
    ask:audience> {find}[adolecentes](audience=teenagers)
    offer> {ask}[hacen torneos](@text request)?
    offer> {find}sin [tareas](homework not), {chat}bastante tiene ya
    list> {ask}[cuánto cuestan](fee average) de media las de [ajedrez](activity=chess)
    offer> {start:enrol}apúntalo, es [un](people) alumno

    open> {find}[yoga](activity=?)
    nomatch> {find}pues [dibujo](activity=drawing) [intermedio](level=intermediate)
    offer> {find}una de [dibujo](activity=drawing) [más larga](minutes more)
    offer> {find}[con modelo al natural](@text)
    nomatch> {find}mejor [cantar](activity=singing)
    offer> {ask}[nivel](level request)?
    offer> {off}cuántos años tiene Shakira

    open> {find}[cocina](activity=cooking) para [ninos](audience=children)

    open> {greet}Buenas, mi pana, {find}el curso de [canto](activity=singing) [más barato](fee lowest)
    ask:homework> {find}no quiero [deberes](homework not)
    offer> {ask}[cuánto dura](minutes request), [para quién es](audience request) y [cuánto sale](fee request)
    offer> {start:enrol}anótame, [una](people) sola persona
    ask:locker> {fill}[casillero](locker) sí, {chat}no voy a cargar el bolso
    ask:email> {fill}[nando.q@example.com](email)

    open> {chat}No sé ni pegar un botón. {find}Algo de [aguja e hilo](activity=sewing)
    offer> {ask}[prestan máquina](@text request)?
    offer> {find}para [adultos](audience=adults), no [juvenil](audience=teenagers not)
    list> {ask}de cuánto a cuánto [duran](minutes range) las de [costura](activity=sewing)
    offer> {find}y [natasion](activity=swimming) [avanzada](level=advanced)?
    offer> {start:enrol}[una](people) plaza, inicio [sábado](day)
    confirm> {fill}mejor [domingo](day)

garden_nursery_es:
  tables:
    plants:
      noun: plant
      columns:
        plant: [Aurora, Goldie, Snowdrift, Bramley, Pixie, Monarch]
        kind: [tree, shrub, fern, climber, herb]
        bloom: [white, pink, blue, orange]
        light: [sun, shade]
        height: 10..300 {} cm
        price: 3..120 €{}
        thorns: yes/no
        notes: text
  forms:
    order:
      about: order a plant
      slots: {plant: plants, units: integer, arrival: date, pot: yes/no}
  meanings: |
    kind=tree: árbol; árboles; arbolito
    kind=shrub: arbusto; arbustos; mata para seto
    kind=fern: helecho; helechos
    kind=climber: trepadora; trepadoras; enredadera
    kind=herb: hierba; hierbas; aromática
    kind=?: cactus; nenúfar; césped
    bloom=white: blanco; blancas; color nieve
    bloom=pink: rosa; rosadas; fucsia
    bloom=blue: azul; azules; celeste
    bloom=orange: naranja; naranjas; anaranjado
    light=sun: sol; soleado; luz directa
    light=shade: sombra; sombras; umbría
    thorns: espinas; pinchos
    pot: maceta; tiesto
    height: altura; cuánto mide
  conversations: |
    open> {greet}Épale chamo, {find}el [arbol](kind=tree) [más alto](height highest) que tengas
    offer> {ask}[cuánto mide](height request), [qué cuesta](price request) y [cada cuánto se riega](@text request)
    offer> {start:order}mándame [uno](units), llegada el [sábado](arrival)
    ask:pot> {fill}no necesito [maceta](pot not)
    confirm> {fill}dije [sábado](arrival not) pero es [domingo](arrival)

    open> {chat}El vecino me ve todo el patio. {find}Quiero algo [que suba por la reja](kind=climber)
    ask:thorns> {find}[espinas](thorns not) no, {chat}tengo críos
    ask:bloom> {find}[blancas](bloom=white) o [rosadas](bloom=pink or)
    list> {find}la [enredadera](kind=climber) [más barata](price lowest)
    offer> {start:order}ponme [una](units) con [tiesto](pot), {chat}no me queda ninguno

    open> {find}[cactus](kind=?) hay?
    nomatch> {find}mejor un [elecho](kind=fern) de [sombra](light=shade)
    offer> {ask}[es tóxico para gatos](@text request)?
    offer> {ask}qué [alturas](height range) tienen los [arbustos](kind=shrub), de mínima a máxima
    offer> {find}uno con [pinchos](thorns), {chat}que no se cuele nadie
    list> {find}de flor [anaranjada](bloom=orange), [que atraiga mariposas](@text)
    offer> {find}y [hierbas](kind=herb) para pleno [sol](light=sun)

    open> {greet}Ozú qué calor, buenas, {find}un [arbusto](kind=shrub) de flores [azules](bloom=blue)
    ask:light> {find}va a estar a la [sombra](light=shade)
    list> {find}el [arbusto](kind=shrub) [menos alto](height lowest)
    offer> {ask}[pincha](thorns request)? [qué vale](price request)?
    offer> {start:order}tráeme [uno](units)
    ask:pot> {fill}con [maceta](pot), {chat}que no tengo jardín
    ask:arrival> {fill}llegada [miércoles](arrival)
    confirm> {no}no, {fill}[jueves](arrival), no [miércoles](arrival not)

    open> {chat}Me encanta cocinar y estoy harta del perejil de bote. {find}Algo [para condimentar](kind=herb)
    list> {find}la [aromática](kind=herb) [más baratita](price lowest)
    offer> {ask}[quiere sol o sombra](light request), [cuánto crece](height request) {policy}y cómo se paga
    offer> {find}una [que resista heladas](@text)
    offer> {start:order}pido [una](units), [tiesto](pot not) no hace falta

    open> {find}[nenúfares](kind=?) [morados](bloom=?)
    nomatch> {find}más bien [trepadoras](kind=climber) en [naranja](bloom=orange)
    ask:thorns> {find}sin [espinas](thorns not)
    list> {ask}[cuánto miden](height average) de media las [trepadoras](kind=climber)
    offer> {find}[rosa](bloom=pink), no [naranja](bloom=orange not)
    offer> {ask}[altura](height request)?
    offer> {off}cuándo es el cambio de hora

    open> {greet}Mba'éichapa, {find}[arbolitos](kind=tree) de flor [blanca](bloom=white)
    offer> {find}un [árbol](kind=tree) [más bajo](height less)
    offer> {ask}[da fruta](@text request)?
    offer> {ask}[cuánto](price request)?
    offer> {start:order}quiero [uno](units), entrega el [15](arrival)
    ask:pot> {fill}[maceta](pot not) no, gracias

    open> {find}planta-[helecho](kind=fern) para la [sonbra](light=shade)
    list> {ask}qué [precios](price range) tienen los [helechos](kind=fern), del más bajo al más alto
    offer> {find}y para un balcón [soleado](light=sun), de [pinchos](thorns not) nada
    list> {find}[enrredadera](kind=climber) [asul](bloom=blue)
    offer> {ask}[de qué color florece](bloom request) y [cuándo se poda](@text request)

    open> {greet}Qué onda vos, {find}la [hierba](kind=herb) [más alta](height highest)
    ask:light> {find}[sol](light=sun)
    offer> {ask}[cuánto cuesta](price request), [tiene espinas](thorns request) y [se come](@text request)?
    offer> {start:order}mandame [una](units), llegada el [2](arrival)
    ask:pot> {fill}sin [maceta](pot not)
    confirm> {fill}el [3](arrival), no el [2](arrival not)

    open> {chat}Nació mi nieta y queremos plantar algo que crezca con ella. {find}Algo [con tronco y copa](kind=tree)
    ask:bloom> {find}[rosado](bloom=pink)
    ask:thorns> {find}que no [pinche](thorns not)
    list> {ask}[precio](price average) promedio de los [arboles](kind=tree)
    offer> {find}uno [de hoja perenne](@text)
    offer> {start:order}pido [uno](units) con [maceta](pot), {chat}todavía no hicimos el hoyo

    open> {find}[césped](kind=?) venden?
    nomatch> {find}entonces [arbustos](kind=shrub) [blancos](bloom=white)
    list> {find}[arvusto](kind=shrub) el [más barato](price lowest)
    offer> {find}de [sombra](light=shade), no de [sol](light=sun not)
    offer> {ask}[cuánto levanta](height request)?
    offer> {find}con flor [amarilla](bloom=?)
    nomatch> {find}pues [azul](bloom=blue)
    offer> {off}quién escribió Platero y yo

    open> {greet}Hola, reina, {find}el [helecho](kind=fern) [menos caro](price lowest)
    offer> {ask}[dónde lo pongo, al sol](light request)? [cuánto mide](height request)?
    offer> {start:order}envíame [uno](units)
    ask:pot> {fill}[tiesto](pot) sí, {chat}no tengo
    ask:arrival> {fill}llegada [lunes 8](arrival)
    confirm> {yes}perfecto

    open> {chat}A mi patio no le da la luz en todo el día. {find}Algo de [umbría](light=shade)
    ask:kind> {find}[trepadora](kind=climber)
    ask:thorns> {find}no quiero [espinas](thorns not)
    ask:bloom> {find}[naranjas](bloom=orange)
    offer> {ask}[huele](@text request)?
    offer> {find}una [enredadera](kind=climber) [más alta](height more)
    offer> {find}mejor [yerbas](kind=herb)

pet_supplies_es:
  tables:
    products:
      noun: product
      columns:
        product: [Buddy, Whisk, Nibbles, Rover Plus, Perch, Snug]
        animal: [dog, cat, rabbit, bird, horse, turtle]
        kind: [food, toy, cage, brush, leash]
        flavour: [chicken, lamb, beef, tuna]
        weight: 1..20 {} kg
        price: 3..140 ${}
        grain: yes/no
        notes: text
  forms:
    order:
      about: order a product
      slots: {product: products, units: integer, pickup: date, carry_out: yes/no}
  meanings: |
    animal=dog: perro; perros; canino
    animal=cat: gato; gatos; michi
    animal=rabbit: conejo; conejos; conejito
    animal=bird: pájaro; pájaros; canario
    animal=horse: caballo; caballos; yegua
    animal=turtle: tortuga; tortugas; galápago
    animal=?: hurón; serpiente
    kind=food: comida; alimentos; pienso; croquetas
    kind=toy: juguete; juguetes; pelotita
    kind=cage: jaula; jaulas
    kind=brush: cepillo; cepillos; carda
    kind=leash: correa; correas; traílla
    flavour=chicken: pollo; pollos; gallina
    flavour=lamb: cordero; corderos; borrego
    flavour=beef: ternera; res; vacuno
    flavour=tuna: atún; atunes; bonito del norte
    grain: cereales; granos
    carry_out: ayuda para cargar; que me lo lleven al coche
  conversations: |
    open> {greet}Pura vida mae, {find}[comida](kind=food) de [gato](animal=cat) sabor [atun](flavour=tuna)
    ask:grain> {find}sin [cereales](grain not)
    offer> {ask}[cuánto trae](weight request), [cuánto es](price request) {policy}y hacen envíos?
    offer> {start:order}deme [una](units) bolsa, retiro el [martes](pickup)
    ask:carry_out> {fill}con [ayuda para cargar](carry_out), {chat}ya no estoy para esos trotes

    open> {find}[jaula](kind=cage) para [hurón](animal=?)
    nomatch> {find}de [conejo](animal=rabbit) entonces
    list> {find}la [jaula](kind=cage) que [menos pese](weight lowest)
    offer> {ask}[se desmonta](@text request)?
    offer> {start:order}quiero [una](units), [ayuda para cargarla](carry_out not) no hace falta
    confirm> {no}no, {fill}recogida el [9](pickup), no el [8](pickup not)

    open> {chat}Tengo el sillón lleno de pelos. {find}Algo [para peinar](kind=brush) al [perro](animal=dog)
    offer> {ask}[vale cuánto](price request)?
    offer> {ask}[precio](price average) medio del [pienso](kind=food) [canino](animal=dog)?
    offer> {find}de [poyo](flavour=chicken not) no, de [cordero](flavour=lamb)
    list> {find}y el [jugete](kind=toy) para [pajaros](animal=bird) [más barato](price lowest)
    offer> {off}los peces duermen?

    open> {greet}Qué tal, seño, {find}[croquetas](kind=food) de [res](flavour=beef) para [perros](animal=dog)
    ask:grain> {find}[granos](grain not) no, {chat}le caen mal
    list> {find}el [alimento](kind=food) [más barato](price lowest)
    offer> {ask}[qué cuesta](price request), [cuántos kilos son](weight request) y [cuándo caduca](@text request)
    offer> {start:order}[un](units) costal porfa
    ask:pickup> {fill}recogida el [lunes](pickup)
    ask:carry_out> {fill}sin [ayuda](carry_out not), {chat}yo puedo
    confirm> {fill}no el [lunes](pickup not), el [martes](pickup)

    open> {chat}Mi michi se aburre y me destroza las cortinas. {find}Algo [para que juegue](kind=toy)
    ask:animal> {find}[gatos](animal=cat)
    offer> {find}un [juguete](kind=toy) [menos caro](price less)
    offer> {find}[que tenga plumas](@text)
    offer> {ask}[cuánto](price request)?
    offer> {start:order}me llevo [uno](units), recojo [hoy](pickup)

    open> {find}comederos no, busco [acuarios](kind=?)
    nomatch> {find}pues [comida](kind=food) de [tortugas](animal=turtle)
    ask:flavour> {find}[salmón](flavour=?)
    nomatch> {find}mejor [atún](flavour=tuna)
    offer> {find}con [cereales](grain), {chat}no es nada delicada
    offer> {off}recomiéndame una serie

    open> {greet}Buenas, patrón, {find}el [cepillo](kind=brush) para [cabayos](animal=horse) [más liviano](weight lowest)
    offer> {ask}[de qué son las cerdas](@text request)?
    offer> {ask}entre cuánto y cuánto [valen](price range) las [correas](kind=leash)
    offer> {find}de [conejos](animal=rabbit), no de [perro](animal=dog not)
    offer> {start:order}anóteme [una](units)
    ask:carry_out> {fill}que [me lo lleven al coche](carry_out), {chat}no puedo con la muleta

    open> {find}[jaulas](kind=cage) [canario](animal=bird)
    list> {find}[jaula](kind=cage) la [más pesada](weight highest)
    offer> {find}y [pienso](kind=food) de [pollo](flavour=chicken) o [ternera](flavour=beef or) que no lleve [cereal](grain not)
    offer> {ask}[a qué sabe](flavour request) y [para qué animal es](animal request)

    open> {greet}Hola, mijo, {find}la [correa](kind=leash) de [perro](animal=dog) [más barata](price lowest)
    offer> {ask}[cuánto mide](@text request) y [cuánto cuesta](price request)
    offer> {start:order}quiero [una](units)
    ask:pickup> {fill}retiro [sábado](pickup)
    ask:carry_out> {fill}no necesito [ayuda](carry_out not)
    confirm> {fill}mejor [domingo](pickup)

    open> {chat}Adoptamos una coneja y la despensa está vacía. {find}Algo [para darle de comer](kind=food)
    ask:animal> {find}[conejo](animal=rabbit)
    ask:grain> {find}[cereales](grain) sí, {chat}no le hacen daño
    list> {find}la [comida](kind=food) [más pesada](weight highest)
    offer> {ask}[kilos](weight request)?
    offer> {start:order}[un](units) saco, con [ayuda para cargar](carry_out) {chat}porque no vengo con nadie

    open> {find}algo para [serpientes](animal=?)
    nomatch> {find}pues [sepillos](kind=brush) de [gato](animal=cat)
    list> {ask}[cuánto cuestan](price average) de media los [cepillos](kind=brush)
    offer> {find}uno [que no tire del pelo](@text)
    offer> {find}no, para [caballo](animal=horse)
    offer> {off}cuánto vive una ballena

    open> {find}alimento [gatuno](animal=cat) de [cordero](flavour=lamb), [cereales](grain not) no
    nomatch> {find}mejor [pollo](flavour=chicken)
    offer> {ask}[a cuánto](price request) {policy}y aceptan bizum?
    offer> {find}y [juguetes](kind=toy) de [pájaro](animal=bird)

    open> {greet}Hola, qué hubo, {find}el [pienso](kind=food) de [ternera](flavour=beef) [menos caro](price lowest)
    ask:grain> {find}no quiero [cereales](grain not)
    offer> {ask}[cuánto pesa](weight request), [qué vale](price request) y [sirve para cachorros](@text request)
    offer> {start:order}póngame [uno](units)
    ask:carry_out> {fill}[ayuda](carry_out not) no, gracias
    ask:pickup> {fill}recogida [viernes](pickup)

    open> {chat}El periquito se me escapa por toda la casa. {find}Algo [con barrotes](kind=cage)
    ask:animal> {find}[pajaro](animal=bird)
    list> {ask}entre qué [precios](price range) están las [jaulas](kind=cage)
    offer> {find}una [jaula](kind=cage) [más liviana](weight less)
    offer> {ask}[peso](weight request)
    offer> {find}y [camas](kind=?) para [tortuga](animal=turtle)?
    nomatch> {find}pues un [juguete](kind=toy)

luggage_shop_es:
  tables:
    bags:
      noun: bag
      columns:
        bag: [Nomad, Transit, Harbour, Summit, Metro, Atlas]
        kind: [suitcase, backpack, briefcase, wallet, trunk]
        material: [canvas, leather, aluminium, cork]
        colour: [brown, silver, gold, blue]
        litres: 1..120 {} l
        weight: 1..9 {} kg
        price: 15..480 €{}
        wheels: yes/no
        notes: text
  forms:
    order:
      about: order a bag
      slots: {bag: bags, units: integer, day: date, engraving: yes/no}
  meanings: |
    kind=suitcase: maleta; maletas; valija
    kind=backpack: mochila; mochilas; morral
    kind=briefcase: maletín; maletines; portafolio
    kind=wallet: billetera; billeteras; monedero
    kind=trunk: baúl; baúles; arcón
    kind=?: riñonera; neceser
    material=canvas: lona; lonas; tela
    material=leather: cuero; cueros; piel
    material=aluminium: aluminio; metálica
    material=cork: corcho; corchos
    colour=brown: marrón; marrones; café
    colour=silver: plateado; plateadas; plata
    colour=gold: dorado; doradas; oro
    colour=blue: azul; azules; marino
    wheels: ruedas; rueditas
    engraving: grabado; iniciales
    litres: capacidad; cuánto le cabe
  conversations: |
    open> {greet}Bo, qué hacés, {find}la [valija](kind=suitcase) [más liviana](weight lowest)
    ask:wheels> {find}con [rueditas](wheels), {chat}la espalda no me da más
    offer> {ask}[cuánto le entra](litres request), [cuánto pesa](weight request), [cuánto sale](price request)
    offer> {ask}[pasa en cabina](@text request)?
    offer> {start:order}llevo [una](units)
    ask:engraving> {fill}[grabado](engraving not) no, gracias

    open> {find}[riñoneras](kind=?) [doradas](colour=gold)
    nomatch> {find}pues una [mochlia](kind=backpack) de [lona](material=canvas), sin [ruedas](wheels not)
    offer> {find}una [mochila](kind=backpack) [más grande](litres more)
    offer> {find}[café](colour=brown), no [azul](colour=blue not)
    offer> {start:order}pido [una](units) con las [iniciales](engraving), entrega [viernes 14](day)

    open> {chat}Mi hija se recibe de abogada. {find}Algo [para llevar los expedientes](kind=briefcase), en [cuero](material=leather)
    list> {ask}en qué rango de [precio](price range) están los [maletines](kind=briefcase)
    offer> {find}uno [con bolsillo oculto](@text)
    offer> {find}y un [baul](kind=trunk) [plateado](colour=silver) de [aluminio](material=aluminium)?
    offer> {off}a cuánto está el dólar hoy

    open> {greet}Oe, qué tal, {find}un [morral](kind=backpack) [marron](colour=brown) de [corcho](material=cork)
    list> {find}la [mochila](kind=backpack) [menos pesada](weight lowest)
    offer> {ask}[cuánto cuesta](price request), [cuánto le cabe](litres request) {policy}y cómo les pago
    offer> {start:order}pido [una](units)
    ask:engraving> {fill}con [iniciales](engraving), {chat}así no me la confunden
    ask:day> {fill}llegada el [7 de julio](day)
    confirm> {no}no, {fill}[8 de julio](day), no el [7](day not)

    open> {chat}Me voy tres semanas a Japón. {find}Necesito [algo para facturar](kind=suitcase)
    ask:material> {find}de [aluminio](material=aluminium)
    ask:colour> {find}[plateada](colour=silver) o [dorada](colour=gold or)
    list> {ask}[cuánto pesan](weight average) de media las [maletas](kind=suitcase)?
    offer> {find}una [maleta](kind=suitcase) [más ligera](weight less) con [ruedas](wheels), {chat}no pienso cargarla
    offer> {ask}[trae candado](@text request)?
    offer> {start:order}compro [una](units), sin [grabar](engraving not)

    open> {find}[neceser](kind=?)
    nomatch> {find}mejor una [villetera](kind=wallet) de [piel](material=leather)
    ask:colour> {find}[roja](colour=?)
    nomatch> {find}entonces [azul](colour=blue)
    offer> {ask}[precio](price request)
    offer> {off}necesito visa para ir a Canadá?

    open> {greet}Buen día, licenciado, {find}el [portafolio](kind=briefcase) [más caro](price highest)
    ask:wheels> {find}no necesito [ruedas](wheels not)
    offer> {ask}[de qué es](material request) y [qué pesa](weight request)
    offer> {find}de [tela](material=canvas), no de [cuero](material=leather not)
    offer> {start:order}mándeme [uno](units)
    ask:engraving> {fill}no hace falta [grabarlo](engraving not)

    open> {find}[baúles](kind=trunk) [con aspecto antiguo](@text)
    list> {find}el [arcón](kind=trunk) de [mayor capacidad](litres highest), [ruedas](wheels not) no
    offer> {ask}[litros](litres request)?
    offer> {find}y [maletin](kind=briefcase) color [plata](colour=silver)

    open> {greet}Ándale, hola, {find}la [maleta](kind=suitcase) [azul](colour=blue) [más grande](litres highest)
    ask:wheels> {find}[ruedas](wheels) sí
    offer> {ask}[qué pesa](weight request), [rueda](wheels request) y [cuánto cuesta](price request)?
    offer> {start:order}encargo [una](units), entrega el [lunes](day)
    ask:engraving> {fill}sin [grabado](engraving not)
    confirm> {fill}[martes](day), no [lunes](day not)

    open> {chat}Hago el Camino en mayo. {find}Algo [para llevar a la espalda](kind=backpack)
    ask:wheels> {find}[ruedas](wheels not) para nada
    list> {ask}[cuánto les cabe](litres average) de media a las [mochilas](kind=backpack)
    offer> {find}de [lona](material=canvas), [con cinturón lumbar](@text)
    offer> {ask}[peso](weight request)?
    offer> {start:order}pido [una](units) con [grabado](engraving), {chat}no quiero perderla

    open> {find}[monederos](kind=wallet) de [nailon](material=?)
    nomatch> {find}pues de [corcho](material=cork)
    list> {find}la [billetera](kind=wallet) [menos cara](price lowest)
    offer> {find}[dorada](colour=gold), no [marrón](colour=brown not)
    offer> {ask}[cuántas tarjetas caben](@text request)
    offer> {off}búscame un vuelo a Lima

    open> {find}[balijas](kind=suitcase) de [alumino](material=aluminium)
    offer> {find}una [valija](kind=suitcase) [más chica](litres less)
    offer> {ask}[de qué color es](colour request) y [qué sale](price request)

    open> {greet}Buenas, socio, {find}el [baúl](kind=trunk) [más barato](price lowest)
    ask:colour> {find}[marrones](colour=brown)
    offer> {ask}[cierra con llave](@text request), [cuánto pesa](weight request) {policy}y lo suben a casa?
    offer> {start:order}pido [uno](units)
    ask:engraving> {fill}[grabado](engraving) sí, {chat}no es un regalo cualquiera
    ask:day> {fill}entrega [jueves](day)

    open> {chat}Llevo los billetes sueltos en el bolsillo. {find}Algo [para guardar el dinero](kind=wallet)
    ask:material> {find}[cuero](material=leather)
    list> {ask}[precio](price average) medio de las [billeteras](kind=wallet)
    offer> {ask}[color](colour request)?
    offer> {find}mejor en [oro](colour=gold)
    offer> {find}y una [mochila](kind=backpack) que no lleve [ruedas](wheels not)
    offer> {find}[impermeable](@text)

juice_delivery_es:
  tables:
    drinks:
      noun: drink
      columns:
        drink: [Glow, Kickstart, Breeze, Ruby, Tropic, Zen]
        kind: [juice, milkshake, tea, coffee]
        flavour: [watermelon, grape, pineapple, raspberry, ginger, mint, beetroot]
        volume: 200..1000 {} ml
        calories: 5..600 {} kcal
        price: 2..12 ${}
        ice: yes/no
        notes: text
  forms:
    order:
      about: order a drink
      slots: {drink: drinks, units: integer, hour: time, straw: yes/no}
  meanings: |
    kind=juice: zumo; zumos; jugo
    kind=milkshake: batido; batidos; malteada
    kind=tea: té; tés; infusión
    kind=coffee: café; cafés; cafecito
    kind=?: cerveza; horchata
    flavour=watermelon: sandía; sandías; patilla
    flavour=grape: uva; uvas; mosto
    flavour=pineapple: piña; piñas; ananá
    flavour=raspberry: frambuesa; frambuesas
    flavour=ginger: jengibre; kion
    flavour=mint: menta; mentas; hierbabuena
    flavour=beetroot: remolacha; remolachas; betabel
    flavour=?: guayaba; tamarindo
    ice: hielo; cubitos
    straw: pajita; popote; sorbete
    volume: tamaño; cuánto trae
  conversations: |
    open> {greet}Klk manito, {find}un [jugo](kind=juice) de [sandia](flavour=watermelon) sin [hielo](ice not)
    offer> {ask}[a cómo es](price request), [cuánto trae](volume request) y [engorda mucho](calories request)?
    offer> {start:order}tráeme [uno](units)
    ask:straw> {fill}sin [sorbete](straw not)
    confirm> {fill}a las [4](hour not) no, a las [4:30](hour)

    open> {find}[malteada](kind=milkshake) de [guayaba](flavour=?)
    nomatch> {find}mejor de [franbuesa](flavour=raspberry)
    list> {find}el [batido](kind=milkshake) con [menos calorías](calories lowest)
    offer> {ask}[la leche es deslactosada](@text request)?
    offer> {start:order}va [una](units), con [popote](straw) {chat}porque no puedo abrir bien la boca

    open> {chat}No pegué ojo en toda la noche. {find}Un [cafecito](kind=coffee), el [más grande](volume highest)
    ask:ice> {find}[hielo](ice not) ni de broma
    offer> {find}y un [te](kind=tea) de [gengibre](flavour=ginger) o [menta](flavour=mint or)
    list> {ask}cuántas [calorías](calories average) tienen de media los [zumos](kind=juice)
    offer> {find}de [uva](flavour=grape), [prensado en frío](@text)
    offer> {ask}[cuánto es](price request)

    open> {greet}Asere, qué bolá, {find}el [batido](kind=milkshake) de [piña](flavour=pineapple) [más grande](volume highest)
    ask:ice> {find}con [hielo](ice), {chat}no hay quien aguante este calor
    offer> {ask}[cuánto vale](price request), [cuánto trae](volume request) {policy}y cuánto demoran
    offer> {start:order}ponme [uno](units)
    ask:straw> {fill}[pajita](straw not) no, gracias
    ask:hour> {fill}entrega a las [2](hour)
    confirm> {no}no, {fill}a las [3](hour), no a las [2](hour not)

    open> {chat}Tengo la garganta fatal. {find}Alguna [infusión](kind=tea) con [jengibre](flavour=ginger)
    ask:ice> {find}sin [cubitos](ice not)
    offer> {ask}[pica](@text request)?
    offer> {find}mejor de [hierbabuena](flavour=mint)
    list> {find}el [té](kind=tea) [más barato](price lowest)
    offer> {start:order}pido [uno](units), no necesito [popote](straw not)

    open> {find}una [horchata](kind=?)
    nomatch> {find}pues [sumo](kind=juice) de [remolacha](flavour=beetroot)
    offer> {ask}[calorías](calories request)?
    offer> {find}un [jugo](kind=juice) [menos calórico](calories less)
    offer> {find}de [uvas](flavour=grape), no de [betabel](flavour=beetroot not)
    offer> {find}[sin pulpa](@text)
    offer> {off}pon música de Bad Bunny

    open> {greet}Wepa! {ask}de cuánto a cuánto [salen](price range) los [cafes](kind=coffee)
    offer> {find}uno con [hielito](ice), {chat}no me gusta caliente
    offer> {ask}[qué sabor tiene](flavour request) y [qué tan grande es](volume request)
    offer> {start:order}dame [uno](units)
    ask:straw> {fill}con [sorbete](straw), {chat}no quiero mancharme

    open> {find}[jugos](kind=juice) de [tamarindo](flavour=?)
    nomatch> {find}más bien de [patilla](flavour=watermelon) o [anana](flavour=pineapple or)
    list> {find}[frambuesas](flavour=raspberry not) no, y [hielo](ice not) tampoco
    offer> {ask}[cuánto](price request)?

    open> {greet}Quiubo, veci, {find}el [jugo](kind=juice) de [uva](flavour=grape) [más barato](price lowest)
    ask:ice> {find}no hace falta [hielo](ice not)
    offer> {ask}[qué vale](price request), [de qué tamaño viene](volume request) y [es natural](@text request)?
    offer> {start:order}regáleme [uno](units), llegada a las [11](hour)
    ask:straw> {fill}[pitillo](straw not) no
    confirm> {fill}mejor a las [12](hour)

    open> {chat}Me sacaron una muela y no puedo masticar. {find}Algo [licuado con leche](kind=milkshake)
    ask:flavour> {find}[frambuesa](flavour=raspberry)
    list> {ask}[cuánto cuestan](price average) en promedio las [malteadas](kind=milkshake)
    offer> {find}un [vatido](kind=milkshake) [más pequeño](volume less)
    offer> {ask}[tiene pepitas](@text request)?
    offer> {start:order}pido [uno](units) sin [pajita](straw not)

    open> {find}[cerveza](kind=?) tienen?
    nomatch> {find}entonces [té](kind=tea) de [menta](flavour=mint) con [hielo](ice), {chat}no tengo prisa
    offer> {find}de [kion](flavour=ginger), no de [menta](flavour=mint not)
    offer> {ask}[tamaño](volume request)?
    offer> {find}y el [café](kind=coffee) [menos calórico](calories lowest)
    offer> {off}cuántos pasos hay que dar al día

    open> {find}[zumo](kind=juice)-[piña](flavour=pineapple)
    list> {find}o de [sandía](flavour=watermelon or)
    list> {find}[que ayude con la resaca](@text)
    offer> {ask}[a cuánto está](price request) {policy}y se paga al recibir?

    open> {greet}Hola, mi amor, {find}un [licuado](kind=milkshake) de [sandía](flavour=watermelon)
    ask:ice> {find}[hielo](ice) sí, {chat}pero no te pases
    offer> {ask}[engorda](calories request)? [cuánto cuesta](price request)?
    offer> {start:order}mándame [uno](units)
    ask:straw> {fill}no hace falta [pajita](straw not)
    ask:hour> {fill}llegada [5 y media](hour)

    open> {chat}Me duermo encima del teclado. {find}Un [expreso](kind=coffee)
    list> {find}el [cafe](kind=coffee) [más chico](volume lowest)
    offer> {ask}[de dónde es el grano](@text request)
    offer> {find}y un [jugo](kind=juice) de [papaya](flavour=?)
    nomatch> {find}mejor [remolaxa](flavour=beetroot)
    list> {ask}entre qué [tamaños](volume range) van los [tés](kind=tea)
    offer> {start:order}[uno](units) de esos, [popote](straw) sí

instrument_shop_es:
  tables:
    instruments:
      noun: instrument
      columns:
        instrument: [Lark, Cadence, Rondo, Tempest, Minuet, Echo]
        kind: [drum, flute, keyboard, harp, trumpet, guitar]
        material: [maple, brass, cedar, plastic]
        finish: [glossy, matte]
        weight: 1..40 {} kg
        price: 20..2500 €{}
        case: yes/no
        notes: text
  forms:
    trial:
      about: book a room to try an instrument
      slots: {instrument: instruments, people: integer, day: date, teacher: yes/no}
  meanings: |
    kind=drum: tambor; tambores; percusión
    kind=flute: flauta; flautas; travesera
    kind=keyboard: teclado; teclados; piano eléctrico
    kind=harp: arpa; arpas
    kind=trumpet: trompeta; trompetas; corneta
    kind=guitar: guitarra; guitarras; criolla
    kind=?: acordeón; gaita; violín
    material=maple: arce; arces
    material=brass: latón; latones; metal dorado
    material=cedar: cedro; cedros
    material=plastic: plástico; plásticos; resina
    finish=glossy: brillante; brillantes; con brillo
    finish=matte: mate; mates; opaco
    case: estuche; funda
    teacher: profesor; profe
  conversations: |
    open> {greet}Illo, qué pasa, {find}la [guitarra](kind=guitar) de [cedro](material=cedar) [más baratita](price lowest)
    offer> {ask}[qué vale](price request), [viene con funda](case request) {policy}y se puede pagar a plazos?
    offer> {start:trial}quiero probarla, [una](people) persona, llegada el [jueves](day)
    ask:teacher> {fill}con [profe](teacher), {chat}no tengo ni idea
    confirm> {no}qué va, {fill}el [viernes](day) y no el [jueves](day not)

    open> {find}venden [acordeones](kind=?)?
    nomatch> {find}un [teclao](kind=keyboard) pues
    ask:case> {find}[estuche](case not) no hace falta
    list> {find}el [teclado](kind=keyboard) [menos pesado](weight lowest), en [mate](finish=matte)
    offer> {ask}[cuántas teclas tiene](@text request)
    offer> {start:trial}resérvame la sala para [uno](people), sin [profesor](teacher not)

    open> {chat}Mi niño aporrea todas las ollas de la casa. {find}Algo de [percusión](kind=drum), de [plastico](material=plastic)
    offer> {ask}[pesa](weight request)?
    offer> {ask}entre qué [precios](price range) se mueven las [tronpetas](kind=trumpet) de [laton](material=brass)
    offer> {find}una [brillante](finish=glossy) [que suene bien para mariachi](@text)
    offer> {off}en qué año murió Juan Gabriel

    open> {greet}Nano, buenas, {find}la [flauta](kind=flute) [más ligera](weight lowest)
    ask:case> {find}con [estuche](case), {chat}que mi hija no cuida nada
    offer> {ask}[de qué es](material request), [qué cuesta](price request) y [viene afinada](@text request)?
    offer> {start:trial}vamos a probarla, sala para [uno](people)
    ask:teacher> {fill}[profesor](teacher not) no hace falta
    ask:day> {fill}llegada el [sábado](day)
    confirm> {fill}[domingo](day), no [sábado](day not)

    open> {chat}Siempre soñé con tocar como Paco de Lucía. {find}Quiero [una de seis cuerdas](kind=guitar)
    ask:material> {find}[arce](material=maple)
    ask:finish> {find}[con brillo](finish=glossy)
    list> {ask}[qué valen](price average) de media las [guitarras](kind=guitar)?
    offer> {find}una [gitarra](kind=guitar) [menos cara](price less), sin [funda](case not)
    offer> {find}[para zurdos](@text)
    offer> {start:trial}cita para [una](people) persona con [profesor](teacher), {chat}no sé ni afinar

    open> {find}[gaitas](kind=?)?
    nomatch> {find}y [violines](kind=?)?
    nomatch> {find}pues un [harpa](kind=harp) de [sedro](material=cedar)
    offer> {ask}[cuánto](price request)?
    offer> {find}en [mate](finish=matte), no [brillante](finish=glossy not)
    offer> {off}me escribes una carta de amor?

    open> {greet}Qué xopá, {find}[tambores](kind=drum) de [latón](material=brass)
    list> {find}el [tanbor](kind=drum) [más caro](price highest)
    offer> {ask}[cuánto pesa](weight request) y [trae estuche](case request)
    offer> {find}mejor [trompeta](kind=trumpet), [funda](case not) no gracias
    offer> {start:trial}la pruebo [mañana](day), [un](people) adulto
    ask:teacher> {fill}sin [profe](teacher not)

    open> {ask}rango de [pesos](weight range) de los [teclados](kind=keyboard)
    offer> {find}uno de [plástico](material=plastic) [opaco](finish=matte)
    offer> {ask}[funciona a pilas](@text request)

    open> {greet}Hola, tronco, {find}el [arpa](kind=harp) [menos pesada](weight lowest)
    offer> {ask}[cuánto piden](price request), [de qué madera es](material request) y [cuántas cuerdas lleva](@text request)
    offer> {start:trial}quiero ir a tocarla, para [una](people) persona
    ask:day> {fill}entrada el [17](day)
    ask:teacher> {fill}no necesito [profesor](teacher not)
    confirm> {fill}el [18](day), no el [17](day not)

    open> {chat}Mi hija quiere ser pianista pero vivimos en un quinto. {find}Algo [con teclas](kind=keyboard)
    ask:case> {find}con [funda](case), {chat}que no coja polvo
    ask:finish> {find}[briyante](finish=glossy)
    offer> {find}un [teclado](kind=keyboard) [más barato](price less)
    offer> {ask}[acabado](finish request)?
    offer> {start:trial}reserva para [uno](people), [profe](teacher) sí {chat}que yo no sé nada

    open> {find}[flautas](kind=flute) de [bambú](material=?)
    nomatch> {find}pues de [plástico](material=plastic)
    list> {ask}[precio](price average) medio de las [flautas](kind=flute)
    offer> {find}una [que valga para el cole](@text), sin [estuche](case not)
    offer> {off}cuándo empiezan las clases en Madrid

    open> {find}[guitarras](kind=guitar) en [arce](material=maple) [mates](finish=matte)
    offer> {find}[cedro](material=cedar), no [arce](material=maple not)
    offer> {ask}[qué cuesta](price request) {policy}y la mandan a casa?
    offer> {find}y la [trompeta](kind=trumpet) [más económica](price lowest)?

    open> {greet}Qué tal, maestro, {find}el [tambor](kind=drum) [menos caro](price lowest)
    ask:case> {find}no necesito [funda](case not)
    offer> {ask}[suena muy fuerte](@text request), [pesa mucho](weight request)?
    offer> {start:trial}cita para [uno](people)
    ask:teacher> {fill}[profesor](teacher not) no, gracias
    ask:day> {fill}llegada [martes](day)

    open> {chat}Me han cogido en la banda del pueblo. {find}Busco [la de tres pistones](kind=trumpet)
    ask:material> {find}[laton](material=brass)
    ask:finish> {find}[sin brillo](finish=matte)
    list> {ask}[cuánto pesan](weight average) de media las [trompetas](kind=trumpet)
    offer> {ask}[valor](price request)?
    offer> {find}y [saxos](kind=?)?
    nomatch> {find}más bien una [flauta](kind=flute)

alquiler_furgonetas_es:
  tables:
    vehiculos:
      noun: vehículo
      columns:
        vehiculo: [Mula, Titán, Ardilla, Bisonte, Lince]
        tipo: [furgoneta, camión, minibús, camper]
        motor: [diésel, gasolina, eléctrico]
        carga: 400..3500 {} kg
        tarifa: 35..190 {} €
        rampa: yes/no
        notas: text
  forms:
    alquilar:
      about: alquilar un vehículo
      slots: {vehiculo: vehiculos, recogida: date, dias: integer, conductores: integer, seguro: yes/no}
  meanings: |
    tipo=furgoneta: furgo; camioneta
    tipo=camper: para dormir dentro; casa rodante
    tipo=?: moto; tractor
    motor=diésel: gasoil; gasóleo
    motor=gasolina: nafta; bencina
    rampa: plataforma
  conversations: |
    open> {greet}Acho, buenas, {find}la [furgo](tipo=furgoneta) [más barata](tarifa lowest)
    offer> {ask}[qué cuesta](tarifa request), [cuánto carga](carga request) {policy}y hay que dejar fianza?
    offer> {start:alquilar}la cojo [un](dias) día, recogida el [sábado](recogida)
    ask:conductores> {fill}solo [una](conductores) persona
    ask:seguro> {fill}con [seguro](seguro), {chat}que no aparco muy bien
    confirm> {no}no, {fill}[domingo](recogida), no [sábado](recogida not)

    open> {find}un [tractor](tipo=?)
    nomatch> {find}más bien un [camion](tipo=camión) de [gasoil](motor=diésel)
    ask:rampa> {find}[rampa](rampa not) no necesito
    offer> {ask}[cuánto consume](@text request)?
    offer> {start:alquilar}vale, [un](conductores) conductor y sin [seguro](seguro not)

    open> {chat}Nos vamos a Asturias y no quedan hoteles. {find}Algo [donde podamos dormir](tipo=camper)
    list> {ask}[tarifa](tarifa average) media de las [campers](tipo=camper)?
    offer> {find}una [con ducha](@text)
    offer> {off}qué tal se come en Gijón

    open> {greet}Epa, qué hay, {find}el [camión](tipo) que [más cargue](carga highest)
    ask:rampa> {find}con [rampa](rampa), {chat}ya no tengo edad de levantar neveras
    offer> {ask}[cuánto sale](tarifa request), [con qué anda](motor request) {policy}y qué carné piden
    offer> {start:alquilar}lo alquilo por [un](dias) día
    ask:recogida> {fill}recogida el [11 de mayo](recogida)
    ask:seguro> {fill}[seguro](seguro not) no, gracias
    ask:conductores> {fill}[uno](conductores)
    confirm> {fill}el [12](recogida), no el [11](recogida not)

    open> {chat}Somos el coro del pueblo y cantamos en Soria. {find}Algo [para llevar a toda la gente](tipo=minibús)
    offer> {find}un [minibus](tipo=minibús) [más barato](tarifa less)
    offer> {ask}[tiene aire](@text request)?
    offer> {ask}[cuánto](tarifa request)?
    offer> {start:alquilar}resérvalo, salida el [viernes](recogida), [un](conductores) chófer
    ask:seguro> {fill}con [seguro](seguro), {chat}nunca se sabe

    open> {find}[motos](tipo=?) alquilan?
    nomatch> {find}pues una [camioneta](tipo=furgoneta) [eléctrica](motor=eléctrico) sin [plataforma](rampa not)
    list> {ask}entre qué [precios](tarifa range) van las de [nafta](motor=gasolina)
    offer> {find}[diesel](motor=diésel), no [gasolina](motor not)
    offer> {find}la [furgoneta](tipo) [menos cara](tarifa lowest) [con bola de remolque](@text)
    offer> {start:alquilar}esa, no necesito [seguro](seguro not)
    done> {off}hay atasco en la M-30?

    open> {greet}Buenas, figura, {find}la [camper](tipo) [más cara](tarifa highest)
    offer> {ask}[qué gasta, diésel o qué](motor request)? [cuánto vale](tarifa request)?
    offer> {ask}[admite perros](@text request)
    offer> {start:alquilar}la quiero [una](dias) jornada
    ask:recogida> {fill}retiro el [4 de agosto](recogida)
    ask:conductores> {fill}[un](conductores) conductor
    ask:seguro> {fill}no hace falta [seguro](seguro not)
    confirm> {fill}mejor el [5](recogida)

    open> {chat}Vaciamos la casa de mis padres entera. {find}Un [camioncito](tipo=camión)
    ask:rampa> {find}[plataforma](rampa) sí, {chat}no somos forzudos
    list> {ask}[cuánto cargan](carga average) de media los [camiones](tipo=camión)
    offer> {find}un [camión](tipo) con [más carga](carga more)
    offer> {ask}[kilos](carga request)?
    offer> {start:alquilar}ese con [seguro](seguro), {chat}no quiero líos
    ask:dias> {fill}[un](dias) día

    open> {find}[furgo](tipo=furgoneta) de [hidrógeno](motor=?)
    nomatch> {find}pues [electrica](motor=eléctrico)
    ask:rampa> {find}sin [rampa](rampa not)
    offer> {ask}[qué autonomía tiene](@text request) y [a cuánto sale](tarifa request)
    offer> {find}[gasóleo](motor=diésel), no [eléctrica](motor=eléctrico not)
    offer> {off}cómo pago una multa

    open> {greet}Ea, hola, {find}un [quad](tipo=?)
    nomatch> {find}más bien [minibús](tipo), el [menos caro](tarifa lowest)
    offer> {ask}[lleva rampa](rampa request), [qué cuesta](tarifa request) {policy}y dónde se devuelve
    offer> {find}uno [con maletero aparte](@text)
    offer> {start:alquilar}recogida [mañana](recogida), [seguro](seguro not) no
    confirm> {fill}[pasado mañana](recogida), no [mañana](recogida not)

    open> {greet}Wenas, compadre, {find}la [camioneta](tipo=furgoneta) a [bencina](motor=gasolina) que [cargue más](carga highest)
    ask:rampa> {find}de [rampa](rampa not) nada
    offer> {ask}[cuánto cobran](tarifa request) y [es automática](@text request)?
    offer> {start:alquilar}la arriendo [un](dias) día
    ask:recogida> {fill}retiro [lunes](recogida)
    ask:seguro> {fill}[seguro](seguro) sí, {chat}no manejo hace años
    confirm> {fill}[martes](recogida), no [lunes](recogida not)

    open> {ask}de cuánto a cuánto [salen](tarifa range) los [minibuses](tipo=minibús)
    offer> {find}uno con [rampa](rampa), {chat}mi madre no camina
    offer> {ask}[motor](motor request)?
    offer> {find}[con cinturones en todos los asientos](@text)
    nomatch> {find}pues una [casa rodante](tipo=camper)
    offer> {find}una [camper](tipo) [menos cara](tarifa less)
    offer> {start:alquilar}para [un](conductores) conductor, llegada el [3](recogida)
    ask:seguro> {no}no, {fill}sin [seguro](seguro not)
    done> {off}qué se puede ver en Teruel

lavado_de_autos_es:
  tables:
    lavados:
      noun: lavado
      columns:
        lavado: [Relámpago, Espejo, Diamante, Brisa, Total]
        zona: [exterior, interior, motor, tapicería]
        minutos: 10..180 {} min
        precio: 80..1500 ${}
        cera: yes/no
        notas: text
  forms:
    cita:
      about: agendar un lavado
      slots: {lavado: lavados, autos: integer, dia: date, hora: time, aromatizante: yes/no}
  meanings: |
    zona=exterior: por fuera; carrocería
    zona=interior: por dentro; cabina
    zona=tapicería: asientos; vestiduras
    zona=?: chasis; faros
    cera: encerado
    aromatizante: ambientador; perfume
  conversations: |
    open> {greet}Quihúbole jefe, {find}el lavado [exterior](zona) [más rápido](minutos lowest)
    ask:cera> {find}sin [cera](cera not)
    offer> {ask}[cuánto cobran](precio request), [cuánto se tardan](minutos request) {policy}y dónde están
    offer> {start:cita}agéndame [un](autos) carro, llegada [mañana](dia) a las [9](hora)
    ask:aromatizante> {fill}[perfume](aromatizante not) no, {chat}me marea
    confirm> {fill}a las [10](hora) mejor, a las [9](hora not) no llego

    open> {chat}Mi bebé vomitó atrás. {find}Ocupo que laven los [asientos](zona=tapicería)
    offer> {ask}[queda seco el mismo día](@text request)?
    offer> {ask}[cuánto](precio request)?
    offer> {start:cita}va, para [un](autos) auto, con [aromatizante](aromatizante) {chat}porque no se aguanta el olor

    open> {find}lavan [chasis](zona=?)?
    nomatch> {find}entonces [motor](zona), uno [con vapor](@text)
    offer> {ask}de cuánto a cuánto [cuestan](precio range) los de [interior](zona)
    offer> {off}hoy hay contingencia ambiental?

    open> {greet}Qué pasó, mi buen, {find}el de [motor](zona) [más barato](precio lowest)
    offer> {ask}[cuánto tarda](minutos request), [lleva cera](cera request) {policy}y reciben transferencia?
    offer> {start:cita}apúntame [una](autos) camioneta
    ask:dia> {fill}ingreso el [sábado](dia)
    ask:aromatizante> {fill}sin [aromatizante](aromatizante not)
    confirm> {no}no, {fill}[domingo](dia), no [sábado](dia not)

    open> {chat}Lo dejé bajo un árbol lleno de palomas. {find}Que lo laven [por fuera](zona=exterior)
    ask:cera> {find}con [cera](cera), {chat}que no le han puesto en años
    offer> {find}un [exterior](zona) [menos tardado](minutos less)
    offer> {ask}[raya la pintura](@text request)?
    offer> {start:cita}para [un](autos) coche, llegada a las [4](hora)
    ask:aromatizante> {fill}no hace falta [ambientador](aromatizante not)

    open> {find}pulido de [faros](zona=?)
    nomatch> {find}mejor [vestiduras](zona=tapicería), [encerado](cera not) no gracias
    list> {ask}[cuánto duran](minutos average) en promedio los de [tapiceria](zona=tapicería)?
    offer> {find}alguno [que quite pelo de perro](@text)
    offer> {ask}[tiempo](minutos request)?
    offer> {find}[por dentro](zona=interior), no [por fuera](zona=exterior not)
    offer> {off}cuánto vale un Tsuru usado

    open> {greet}Qué hongo, carnal, {find}el lavado-[interior](zona) [más caro](precio highest)
    offer> {ask}[qué limpian](zona request), [cuánto demora](minutos request) y [en cuánto sale](precio request)
    offer> {start:cita}agenda [uno](autos)
    ask:hora> {fill}llegada a las [8:30](hora)
    ask:aromatizante> {fill}con [perfume](aromatizante), {chat}no soy alérgico
    confirm> {fill}a las [9](hora), no [8:30](hora not)

    open> {chat}Abrí el cofre y está negro de grasa. {find}Que laven [lo de abajo del cofre](zona=motor)
    offer> {ask}[se moja la batería](@text request)?
    offer> {find}uno de [motor](zona) [más barato](precio less)
    offer> {ask}[cuánto es](precio request)
    offer> {start:cita}[un](autos) vocho, entrada el [martes](dia)
    ask:aromatizante> {fill}[aromatizante](aromatizante not) no, gracias

    open> {find}lavado de [rines](zona=?)
    nomatch> {find}pues [carrocería](zona=exterior)
    ask:cera> {find}no necesito [cera](cera not)
    list> {ask}[precio](precio average) promedio del [exterior](zona)
    offer> {find}uno [a mano](@text)
    offer> {find}mejor sí con [cera](cera), {chat}total no es tanto
    offer> {off}dónde saco la licencia

    open> {greet}Buenas, don, {find}[tapiceria](zona=tapicería), el [menos tardado](minutos lowest)
    offer> {ask}[qué jabón usan](@text request) y [cuánto cobran](precio request)
    offer> {start:cita}para [un](autos) taxi, sin [ambientador](aromatizante not)
    ask:dia> {fill}[jueves](dia)
    confirm> {no}no, {fill}[viernes](dia)

    open> {greet}Quiobo, mano, {find}el [exterior](zona) [menos caro](precio lowest)
    ask:cera> {find}[cera](cera) sí, {chat}no importa si tarda
    offer> {ask}[cuánto se llevan](minutos request) y [lo secan](@text request)?
    offer> {start:cita}[un](autos) carro nada más
    ask:dia> {fill}llegada [miércoles](dia)
    ask:aromatizante> {fill}no quiero [perfume](aromatizante not)
    confirm> {fill}mejor el [jueves](dia)

    open> {chat}Volvimos de la playa y hay arena hasta en la guantera. {find}Una limpieza [por dentro](zona=interior)
    list> {ask}entre cuánto y cuánto [tardan](minutos range) los de [interior](zona)
    offer> {find}un [interior](zona) [más rápido](minutos less)
    offer> {ask}[costo](precio request)?
    offer> {find}que incluya [cajuela](@text)
    nomatch> {find}entonces [asientos](zona=tapicería)
    offer> {start:cita}ese para [un](autos) auto, [aromatizante](aromatizante) sí
    done> {off}dónde venden tacos por ahí

salas_de_reunion_es:
  tables:
    salas:
      noun: sala
      columns:
        sala: [Olivo, Mirador, Faro, Bóveda, Patio Norte]
        tipo: [despacho, aula, auditorio, cabina]
        aforo: 1..120
        precio: 6..200 {} €
        proyector: yes/no
        notas: text
  forms:
    reservar:
      about: reservar una sala
      slots: {sala: salas, personas: integer, dia: date, horas: integer, cafe: yes/no}
  meanings: |
    tipo=despacho: oficina privada
    tipo=aula: sala de formación; salón de clases
    tipo=auditorio: salón de actos
    tipo=?: plató; laboratorio
    proyector: cañón
    aforo: cuántos caben
  conversations: |
    open> {greet}Boas, rapaz, {find}la sala-[despacho](tipo) [más económica](precio lowest)
    offer> {ask}[cuántos caben](aforo request), [a cuánto sale](precio request) y [tiene ventana](@text request)?
    offer> {start:reservar}para [una](personas) persona, [una](horas) hora, entrada el [martes](dia)
    ask:cafe> {fill}[café](cafe not) no, gracias
    confirm> {no}no, {fill}era el [jueves](dia), no el [martes](dia not)

    open> {chat}Me toca formar a los nuevos. {find}Un sitio [para dar clase](tipo=aula) a [quince](aforo fits)
    ask:proyector> {find}con [cañón](proyector), {chat}que no veo de lejos
    offer> {find}un [aula](tipo) [más amplia](aforo more)
    offer> {start:reservar}esa, con [café](cafe) {chat}o no hay quien los despierte

    open> {find}tenéis [plató](tipo=?)?
    nomatch> {find}mejor una [cabina](tipo) [insonorizada](@text), no hace falta [proyector](proyector not)
    offer> {ask}y el [aforo](aforo average) medio de los [auditorios](tipo=auditorio)?
    offer> {off}redáctame el acta de ayer

    open> {greet}Quillo, buenas, {find}el [auditorio](tipo) [más grande](aforo highest)
    ask:proyector> {find}[proyector](proyector not) no necesitamos
    offer> {ask}[qué cuesta](precio request), [cuánta gente entra](aforo request) {policy}y hacéis factura?
    offer> {start:reservar}cógemelo [una](horas) hora
    ask:dia> {fill}llegada el [6 de junio](dia)
    ask:cafe> {fill}con [café](cafe), {chat}que no habremos desayunado
    confirm> {fill}el [7](dia) y no el [6](dia not)

    open> {chat}Tengo una entrevista por videollamada y en casa hay obras. {find}Un [cubículo para llamar](tipo=cabina)
    list> {find}la [cabina](tipo) [menos cara](precio lowest)
    offer> {ask}[va bien el wifi](@text request)?
    offer> {ask}[cuánto](precio request)?
    offer> {start:reservar}para [uno](personas), [mañana](dia)
    ask:cafe> {fill}sin [café](cafe not)

    open> {find}un [laboratorio](tipo=?)
    nomatch> {find}pues una [oficina privada](tipo=despacho) sin [cañón](proyector not)
    list> {ask}de cuánto a cuánto [cuestan](precio range) las [aulas](tipo=aula)
    offer> {find}[aula](tipo), no [despacho](tipo not), y [con luz natural](@text)
    offer> {start:reservar}resérvala [una](horas) horita, no hace falta [café](cafe not)
    done> {off}cómo se pide un aumento de sueldo

    open> {greet}Hola, qué más, {find}el [aula](tipo) [más pequeña](aforo lowest)
    ask:proyector> {find}no hace falta [proyector](proyector not)
    offer> {ask}[cuánto cobran](precio request), [cuántos entran](aforo request) y [hay pizarra](@text request)
    offer> {start:reservar}sepárela [una](horas) hora
    ask:personas> {fill}[una](personas) persona
    ask:dia> {fill}ingreso el [lunes](dia)
    ask:cafe> {fill}de [café](cafe not) nada
    confirm> {fill}[martes](dia), no [lunes](dia not)

    open> {chat}Presento mi libro y viene medio pueblo. {find}Un sitio [con escenario y butacas](tipo=auditorio)
    list> {find}el [auditorio](tipo) [menos caro](precio lowest) con [proyector](proyector), {chat}no tengo uno propio
    offer> {ask}[aforo](aforo request)?
    offer> {find}uno [con buena acústica](@text)
    offer> {start:reservar}resérvalo, llegada el [20](dia)
    ask:cafe> {fill}[café](cafe) sí, {chat}que no falte

    open> {find}una [terraza](tipo=?)
    nomatch> {find}entonces un [despaho](tipo=despacho)
    list> {ask}[qué cuestan](precio average) de media los [despachos](tipo=despacho)
    offer> {find}un [despacho](tipo) [más barato](precio less), [cañón](proyector not) no
    offer> {ask}[en qué planta está](@text request)
    offer> {off}cómo hago una tabla dinámica

    open> {greet}Epa, buenos días, {find}[cabina](tipo) para [uno](aforo fits)
    offer> {ask}[qué vale](precio request) {policy}y cómo se entra
    offer> {start:reservar}[una](horas) hora [hoy](dia), no necesito [café](cafe not)
    confirm> {fill}mejor [dos](horas)

    open> {greet}Hola, chiquilla, {find}el [despacho](tipo) [más amplio](aforo highest)
    ask:proyector> {find}sin [proyector](proyector not)
    offer> {ask}[qué sale](precio request), [tiene cañón](proyector request) {policy}y se puede anular?
    offer> {start:reservar}para [una](personas) persona
    ask:horas> {fill}[una](horas)
    ask:cafe> {fill}no tomo [café](cafe not)
    ask:dia> {fill}entrada [viernes](dia)
    confirm> {fill}no, el [sábado](dia)

    open> {find}un [estudio de grabación](tipo=?)
    nomatch> {find}más bien un [salón de actos](tipo=auditorio)
    ask:proyector> {find}[proyector](proyector) sí, {chat}sin él no hay charla
    offer> {find}un [auditorio](tipo) [más pequeño](aforo less)
    offer> {ask}[hay micrófono](@text request)?
    offer> {ask}[precio](precio request)
    offer> {off}resúmeme las noticias de hoy

guardamuebles_es:
  tables:
    trasteros:
      noun: trastero
      columns:
        trastero: [Mini, Desván, Granero, Hangar, Cofre]
        tipo: [taquilla, box, contenedor, cochera]
        metros: 1..40 {} m²
        cuota: 15..320 {} €
        alarma: yes/no
        notas: text
  forms:
    contratar:
      about: alquilar un trastero
      slots: {trastero: trasteros, entrada: date, meses: integer, candado: yes/no}
  meanings: |
    tipo=taquilla: casillero; locker
    tipo=cochera: garaje; para el coche
    tipo=?: cámara frigorífica; amarre
    cuota: mensualidad; cuánto al mes
    metros: superficie; tamaño
  conversations: |
    open> {greet}Qué lo qué, mi pana, {find}el [contenedor](tipo) [más grande](metros highest)
    offer> {ask}[cuánto mide](metros request), [cuánto se paga](cuota request) {policy}y a qué hora abren
    offer> {start:contratar}lo quiero por [un](meses) mes, entrada el [1 de marzo](entrada)
    ask:candado> {fill}sin [candado](candado not), {chat}tengo uno
    confirm> {fill}el [2](entrada), no el [1](entrada not)

    open> {chat}Me voy un año fuera. {find}Necesito [dónde dejar el coche](tipo=cochera)
    ask:alarma> {find}con [alarma](alarma), {chat}no quiero sustos
    offer> {ask}[hay humedad](@text request)?
    offer> {start:contratar}me la quedo, [candado](candado) sí {chat}que no tengo

    open> {find}busco [cámara frigorífica](tipo=?)
    nomatch> {find}bueno, un trastero [box](tipo), [alarma](alarma not) no preciso
    list> {ask}entre qué [cuotas](cuota range) están las [taquillas](tipo=taquilla)
    offer> {find}la [taquilla](tipo) [menos cara](cuota lowest), [a pie de calle](@text)

    open> {greet}Hola, po, oye, {find}la [cochera](tipo) [más barata](cuota lowest)
    ask:alarma> {find}sin [alarma](alarma not)
    offer> {ask}[cuánto cobran](cuota request), [qué tan grande es](metros request) y [tiene enchufe](@text request)?
    offer> {start:contratar}la arriendo [un](meses) mes
    ask:entrada> {fill}ingreso el [lunes](entrada)
    ask:candado> {fill}con [candado](candado), {chat}no me da tiempo de comprar uno
    confirm> {no}no, {fill}[miércoles](entrada), no [lunes](entrada not)

    open> {chat}Dejo el hostal y el vuelo sale en una semana. {find}Un [casillero](tipo=taquilla) para la maleta
    offer> {ask}[cuánto](cuota request)?
    offer> {find}una [taquilla](tipo) [más grande](metros more)
    offer> {start:contratar}esa, llegada [mañana](entrada)
    ask:meses> {fill}[uno](meses) solo
    ask:candado> {fill}[candado](candado not) no, gracias

    open> {find}tienen [amarres](tipo=?)?
    nomatch> {find}mejor un [contenedor](tipo) con [alarma](alarma), {chat}no me fío del barrio
    list> {ask}[cuánto miden](metros average) de media los [contenedores](tipo=contenedor)
    offer> {find}[box](tipo), no [contenedor](tipo not), [con estanterías](@text)
    offer> {off}conoces un buen abogado de divorcios?

    open> {greet}Pucha, hola, {find}el [box](tipo) [más chico](metros lowest)
    ask:alarma> {find}[alarma](alarma not) no, gracias
    offer> {ask}[cuánto sale](cuota request), [cuánto espacio hay](metros request) {policy}y piden aval?
    offer> {start:contratar}lo tomo por [un](meses) mes
    ask:entrada> {fill}llegada el [10 de enero](entrada)
    ask:candado> {fill}no necesito [candado](candado not)
    confirm> {fill}el [11](entrada) en vez del [10](entrada not)

    open> {chat}Reformamos la casa y hay que sacarlo todo. {find}Uno de esos [metálicos de barco](tipo=contenedor)
    list> {find}el [contenedor](tipo) [menos caro](cuota lowest)
    offer> {ask}[entra agua](@text request)?
    offer> {ask}[metros](metros request)?
    offer> {start:contratar}ese, con [candado](candado), {chat}no encuentro el mío
    ask:meses> {fill}[un](meses) mes nomás

    open> {find}una [nave](tipo=?)
    nomatch> {find}pues un [garaje](tipo=cochera)
    ask:alarma> {find}[alarma](alarma) sí, {chat}no es un coche cualquiera
    list> {ask}[cuota](cuota average) media de las [cocheras](tipo=cochera)
    offer> {find}una [cochera](tipo) [más amplia](metros more), [con puerta automática](@text)
    offer> {off}cuánto paga un autónomo

    open> {greet}Diay, buenas, {find}un [locker](tipo=taquilla) sin [alarma](alarma not)
    offer> {ask}[qué cobran](cuota request) y [a qué altura queda](@text request)
    offer> {find}no, un [box](tipo)
    offer> {start:contratar}entrada [viernes](entrada), [candado](candado not) no
    confirm> {no}no, {fill}[sábado](entrada)

    open> {greet}Qué hacés, loco, {find}la [taquilla](tipo) [más grande](metros highest)
    ask:alarma> {find}no hace falta [alarma](alarma not)
    offer> {ask}[cuánto me sale](cuota request), [entra una bici](@text request) {policy}y cómo pago
    offer> {start:contratar}la alquilo [un](meses) mes
    ask:candado> {fill}[candado](candado) sí, {chat}no traje
    ask:entrada> {fill}ingreso [mañana](entrada)
    confirm> {fill}[hoy](entrada), no [mañana](entrada not)

    open> {chat}Heredé un coche clásico y duerme en la calle. {find}Una [plaza cerrada](tipo=cochera)
    list> {ask}de cuánto a cuánto [miden](metros range) las [cocheras](tipo=cochera)
    offer> {ask}[mensualidad](cuota request)?
    offer> {find}una [cochera](tipo) [menos cara](cuota less)
    offer> {find}[con toma de agua](@text)
    nomatch> {find}pues un [contenedor](tipo)
    offer> {start:contratar}entrada el [15](entrada), sin [candado](candado not)
    done> {off}cuánto vale un Seat 600
