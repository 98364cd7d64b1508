"""Applies what `extractor train` fitted: the CRF, the HMM and the picture classifier."""
