guandu_layer(sdk . PUBLIC guandu_wire Boost::headers Threads::Threads PRIVATE Boost::url)
