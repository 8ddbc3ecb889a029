<h1>Delvewright</h1>
