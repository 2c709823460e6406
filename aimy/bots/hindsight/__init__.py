"""Learning where to shoot from what a bot later sees. The knn gun and both Onnos share it."""
