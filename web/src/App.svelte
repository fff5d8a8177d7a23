<main><h1>Ulov</h1></main>
